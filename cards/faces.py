"""What a card's row shows, as plain values: a long list reads and draws faster without the models."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cards.models import Printing
from rulebook.terms import CardType

_OF_THE_CARD = ("name", "mana_cost", "type_line", "power", "toughness", "colours", "produces")


class Face(NamedTuple):
    name: str
    mana_cost: str
    type_line: str
    power: str
    toughness: str
    colours: str
    produces: str
    is_land: bool
    rarity: str


def of(printing: Printing) -> Face:
    card = printing.card
    return Face._make([*(getattr(card, name) for name in _OF_THE_CARD), card.is_land, printing.rarity])


def columns(printing: str) -> list[str]:
    """For `values_list`, given the lookup that leads to the printing."""
    return [*(f"{printing}__card__{name}" for name in (*_OF_THE_CARD, "types")), f"{printing}__rarity"]


def from_columns(values: Sequence[Any]) -> Face:
    *plain, types, rarity = values
    return Face._make([*plain, CardType.LAND in types, rarity])
