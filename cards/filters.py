from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from django.db.models import Q

from cards.models import Card
from cards.subsets import Subset
from rulebook.terms import Colour

COLOURLESS = "C"


@dataclass(frozen=True)
class Filters:
    """What narrows a search. A card passes all that are set."""

    colours: str = ""  # Has one of these; "C" stands for colourless.
    within: str | None = None  # Has no colour but these, as a character's deck demands.
    types: tuple[str, ...] = ()
    subtype: str = ""
    mana_min: int | None = None
    mana_max: int | None = None
    rarities: tuple[str, ...] = ()
    plane: str = ""
    set_code: str = ""
    price_min: int | None = None
    price_max: int | None = None
    cards: Q = field(default_factory=Q)  # Anything else, on cards,
    printings: Q = field(default_factory=Q)  # on their printings,
    keeps: Callable[[Card], bool] | None = None  # or that no query can tell.

    def among(self, subset: Subset | None) -> "Filters":
        return replace(self, cards=self.cards & subset.cards, keeps=subset.keeps) if subset else self

    def on_cards(self) -> Q:
        condition = _given(
            types__overlap=list(self.types),
            subtypes__contains=[self.subtype] if self.subtype else None,
            mana_value__gte=self.mana_min,
            mana_value__lte=self.mana_max,
        )
        any_colour = Q()
        for colour in self.colours:
            any_colour |= Q(colours="") if colour == COLOURLESS else Q(colours__contains=colour)
        if self.within is not None:
            for colour in Colour:
                if colour not in self.within:
                    condition &= ~Q(colours__contains=colour.value)
        return condition & any_colour & self.cards

    def on_printings(self) -> Q:
        return self.printings & _given(
            rarity__in=list(self.rarities),
            plane=self.plane,
            set_code=self.set_code,
            price__gte=self.price_min,
            price__lte=self.price_max,
        )


def _given(**lookups: Any) -> Q:
    return Q(**{lookup: value for lookup, value in lookups.items() if value not in (None, "", [])})
