"""The catalogue cards that a campaign's typed-in cards may be."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django import forms
from django.core.paginator import Page, Paginator

from cards.models import Printing
from cards.queries import search
from characters.models import Copy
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


def proposals(copies: Sequence[Copy], number: str | None) -> tuple[list[Proposal], Page[Any]]:
    counts = Counter(copy.printing for copy in copies)
    page = Paginator(list(counts), _PAGE_SIZE).get_page(number)
    found = search.link_candidates([typed.card for typed in page])
    return [Proposal(typed, counts[typed], found.get(typed.card_id, [])) for typed in page], page


def chosen(data: Mapping[str, Any], copies: Sequence[Copy]) -> dict[UUID, Printing]:
    """By typed-in card id, the printing ticked in the field "card-<id>"."""
    names = {f"card-{copy.printing.card_id}": copy.printing.card_id for copy in copies}
    form = forms.Form(data)
    form.fields = {name: forms.UUIDField(required=False) for name in names}
    ticked = {name: printing_id for name, printing_id in gestures.cleaned(form).items() if printing_id}
    printings = Printing.objects.filter(card__typed_in=False).select_related("card").in_bulk(ticked.values())
    if unknown := [name for name, printing_id in ticked.items() if printing_id not in printings]:
        raise Invalid({name: ["Cette carte n’est pas dans le catalogue."] for name in unknown})
    if not ticked:
        raise Invalid({"": ["Choisis au moins une carte du catalogue."]})
    return {names[name]: printings[printing_id] for name, printing_id in ticked.items()}
