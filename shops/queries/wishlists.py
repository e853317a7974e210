"""What a shop's customers seek, beside its shelves. For the MJ alone."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cards.access import Scope
from cards.models import Card, CardName, Printing
from cards.queries import search
from characters.models import Character
from characters.queries import wishes as wish_queries
from rulebook import wishes
from shops.models import Shop


@dataclass(frozen=True)
class Wish:
    text: str
    stocked: bool = False
    printing: Printing | None = None  # The card that it names, which the shop could stock.

    @property
    def choice(self) -> str:
        """As a form's cards field takes it."""
        return json.dumps([{"printing": str(self.printing.pk), "quantity": 1}]) if self.printing else ""


def of(party: Iterable[Character]) -> list[tuple[str, list[Wish]]]:
    return [(name, list(map(Wish, lines))) for name, lines in wish_queries.of(party)]


def beside(
    shop: Shop, listed: Sequence[tuple[str, list[str]]], shelved: Sequence[Card]
) -> list[tuple[str, list[Wish]]]:
    """The lists that `characters.queries.wishes.of` gives, against the cards that the shop has."""
    if not listed:
        return []
    cards = Scope(shop.campaign.mj_id, all_typed=True).cards().filter(archived=False)
    keys = [key for _, lines in listed for text in lines for key in wishes.spellings(text)]
    # Where a French name and an English one are alike, the French one is read last and wins.
    names = CardName.objects.filter(folded__in=keys, card__in=cards).order_by("french", "card")
    named = dict(names.values_list("folded", "card"))
    printings = search.preferred_printings(named.values(), shop.plane)

    def read(text: str) -> Wish:
        if card_id := next(filter(None, map(named.get, wishes.spellings(text))), None):
            printing = printings.get(card_id)
            sold = printing if printing and not printing.card.is_plane else None
            return Wish(text, any(card.pk == card_id for card in shelved), sold)
        return Wish(text, any(wishes.match([text], card) for card in shelved))

    return [(name, list(map(read, lines))) for name, lines in listed]
