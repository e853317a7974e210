"""Sets of cards that the packages above know, such as a box or a character's compétences."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.db.models import Q

from cards.models import Card
from tables.models import Seat, User


@dataclass(frozen=True)
class Subset:
    key: str
    label: str
    cards: Q
    keeps: Callable[[Card], bool] | None = None  # What a query cannot tell.
    is_real: bool = False  # Cardboard that this person has within reach.


# Each gives what this person may search, at this table or, without a seat, anywhere.
SOURCES: list[Callable[[User, Seat | None], Iterable[Subset]]] = []


def offered(user: User, seat: Seat | None) -> list[Subset]:
    return [subset for source in SOURCES for subset in source(user, seat)]


def named(key: str, user: User, seat: Seat | None) -> Subset | None:
    return next((subset for subset in offered(user, seat) if subset.key == key), None) if key else None


def at_hand(user: User, seat: Seat | None) -> Q:
    found = Q(pk__in=[])
    for subset in offered(user, seat):
        found |= subset.cards if subset.is_real else Q()
    return found
