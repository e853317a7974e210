"""What a box lacks for some cards, and what it has instead."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol
from uuid import UUID

from django.db.models import Q

from cards import basics
from cards.models import Printing
from characters.models import Character
from rulebook import drawing
from shops.box.queries import locations
from shops.proposals.queries import pool


class Wanted(Protocol):
    @property
    def printing(self) -> Printing: ...
    @property
    def quantity(self) -> int: ...


@dataclass(frozen=True)
class Shortfall:
    missing: int
    substitute: Printing | None = None
    covered: int = 0  # How many of the missing copies the substitute can stand for.


def missing(owner_id: UUID, picks: Iterable[Wanted], *, counted: bool = False) -> Counter[UUID]:
    """By printing, the copies that the box cannot supply. The first picks of a card are served first."""
    picks = list(picks)
    if not picks or not locations.keeps_box(owner_id):
        return Counter()
    ids = {pick.printing.card_id for pick in picks}
    owned = locations.owned(owner_id, ids)
    elsewhere = locations.promised(owner_id, ids)
    for pick in picks if counted else ():
        elsewhere[pick.printing.card_id] -= pick.quantity
    left = owned - +elsewhere
    found: Counter[UUID] = Counter()
    for pick in picks:
        card = pick.printing.card_id
        if owned[card] or card not in basics.CARD_IDS.values():
            served = min(pick.quantity, left[card])
            left[card] -= served
            found[pick.printing.pk] += pick.quantity - served
    return +found


def of(
    owner_id: UUID,
    picks: Iterable[Wanted],
    *,
    counted: bool = False,
    party: Sequence[Character] = (),
) -> dict[UUID, Shortfall]:
    """By printing. Empty for an MJ without a box. `counted` picks are already among its promises.

    A substitute is spare, is none of the picks, and stands for one of them only.
    """
    picks = list(picks)
    lacking = missing(owner_id, picks, counted=counted)
    if not lacking:
        return {}
    printings = {pick.printing.pk: pick.printing for pick in picks}
    colours = "".join(printings[key].card.colours for key in lacking)
    kinds = pool.within(colours) & Q(is_basic=False) & ~Q(pk__in=[one.card_id for one in printings.values()])
    spare = pool.candidates(owner_id, pool.Source.BOX, kinds, party=party)
    chosen = {}
    for key in lacking:
        card = printings[key].card
        if not card.is_basic and (other := drawing.nearest(pool.described(printings[key], party), spare)):
            chosen[key] = other
            spare.remove(other)
    faces = pool.printings_of(chosen.values())
    return {
        key: Shortfall(count, faces[chosen[key].id], chosen[key].copies(count))
        if key in chosen
        else Shortfall(count)
        for key, count in lacking.items()
    }
