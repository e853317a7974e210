"""The catalogue cards that a campaign's typed-in cards may be."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django import forms
from django.core.paginator import Page, Paginator

from campaigns.models import Campaign
from cards.models import Printing
from cards.queries import search
from characters.collection import linkable
from characters.collection.queries import cards
from tables import gestures
from tables.errors import Invalid

_PAGE_SIZE = 60


@dataclass(frozen=True)
class Proposal:
    typed: Printing
    copies: int
    candidates: list[Printing]

    @property
    def certain(self) -> bool:
        """Only a lone card of the very same name is ticked beforehand."""
        return len(self.candidates) == 1 and search.same_name(self.typed.card, self.candidates[0].card)


def typed_in_use(campaign: Campaign) -> Counter[Printing]:
    """In hands, shops, scenarios and the MJ's box."""
    counts = Counter(cards.typed_copies(campaign).values_list("printing", flat=True))
    for place in linkable.PLACES:
        rows = place.rows(campaign).filter(printing__card__typed_in=True)
        for printing, quantity in rows.values_list("printing", "quantity"):
            counts[printing] += quantity
    printings = Printing.objects.filter(pk__in=counts).select_related("card").order_by("card__folded")
    return Counter({printing: counts[printing.pk] for printing in printings})


def proposals(counts: Counter[Printing], number: str | None) -> tuple[list[Proposal], Page[Any]]:
    page = Paginator(list(counts), _PAGE_SIZE).get_page(number)
    found = search.link_candidates([typed.card for typed in page])
    return [Proposal(typed, counts[typed], found.get(typed.card_id, [])) for typed in page], page


def chosen(data: Mapping[str, Any], typed: Iterable[Printing]) -> dict[UUID, Printing]:
    """By typed-in card id, the printing ticked in the field "card-<id>"."""
    names = {f"card-{printing.card_id}": printing.card_id for printing in typed}
    form = forms.Form(data)
    form.fields = {name: forms.UUIDField(required=False) for name in names}
    ticked = {name: printing_id for name, printing_id in gestures.cleaned(form).items() if printing_id}
    printings = Printing.objects.filter(card__typed_in=False).select_related("card").in_bulk(ticked.values())
    if unknown := [name for name, printing_id in ticked.items() if printing_id not in printings]:
        raise Invalid({name: ["Cette carte n’est pas dans le catalogue."] for name in unknown})
    if not ticked:
        raise Invalid({"": ["Choisis au moins une carte du catalogue."]})
    return {names[name]: printings[printing_id] for name, printing_id in ticked.items()}
