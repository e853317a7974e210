from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from django.db.models import Q

from cards.models import Card
from cards.operators import prefixed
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

    def on_cards(self, path: str = "") -> Q:
        """The conditions on a card, which a `path` such as "card__" leads to."""
        condition = _given(
            path,
            types__overlap=list(self.types),
            subtypes__contains=[self.subtype] if self.subtype else None,
            mana_value__gte=self.mana_min,
            mana_value__lte=self.mana_max,
        )
        any_colour = Q()
        for colour in self.colours:
            any_colour |= Q(
                (f"{path}colours", "") if colour == COLOURLESS else (f"{path}colours__contains", colour)
            )
        if self.within is not None:
            for colour in Colour:
                if colour not in self.within:
                    condition &= ~Q((f"{path}colours__contains", colour.value))
        return condition & any_colour & prefixed(self.cards, path)

    def on_printings(self) -> Q:
        return self.printings & _given(
            "",
            rarity__in=list(self.rarities),
            plane=self.plane,
            set_code=self.set_code,
            price__gte=self.price_min,
            price__lte=self.price_max,
        )


def _given(path: str, **lookups: Any) -> Q:
    return Q(**{path + lookup: value for lookup, value in lookups.items() if value not in (None, "", [])})
