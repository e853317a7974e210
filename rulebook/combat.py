"""Fights: what they cost, who loots first, and whose turn it is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rulebook import french
from rulebook.terms import Term


class Kind(Term):
    ORDINARY = "ordinary", "Combat"
    DUEL = "duel", "Duel"
    FRIENDLY = "friendly", "Pour du beurre"
    EXTRAPLANAR = "extraplanar", "Combat extraplanaire"


@dataclass(frozen=True)
class Bracket:
    """A column of the table of losses: so many cards in graveyard and exile lose so many."""

    least: int
    most: int | None
    lost: int

    @property
    def label(self) -> str:
        return f"{self.least} et plus" if self.most is None else f"{self.least} à {self.most}"


LOSSES = (
    Bracket(0, 6, 0),
    Bracket(7, 15, 1),
    Bracket(16, 30, 2),
    Bracket(31, 45, 3),
    Bracket(46, 60, 4),
    Bracket(61, None, 5),
)
KO_FACTOR = 2
KO_MINIMUM = 2
PLANESWALK_PENALTY = 5
PURSUIT_PLANES = 10  # Cartes de plan for each pursuer, and in the PNJ's planar deck.
PURSUIT_LIFE = 10
LETHAL_POISON = 10


def bracket(discarded: int) -> Bracket:
    return next(row for row in LOSSES if row.most is None or discarded <= row.most)


def cards_lost(discarded: int, knocked_out: bool, planeswalked: bool) -> int:
    """`discarded` counts graveyard and exile together. Planeswalking costs cards only after a KO."""
    lost = bracket(discarded).lost
    if not knocked_out:
        return lost
    return max(KO_MINIMUM, KO_FACTOR * lost) + PLANESWALK_PENALTY * planeswalked


def working(discarded: int, knocked_out: bool, planeswalked: bool) -> list[tuple[str, int]]:
    """Each step of `cards_lost`, in French, with the total that it leads to."""
    row = bracket(discarded)
    steps = [(f"{french.count(discarded, 'carte')} au cimetière et en exil (palier {row.label})", row.lost)]
    if knocked_out:
        steps.append((f"KO : le double, et au moins {KO_MINIMUM}", cards_lost(discarded, True, False)))
        if planeswalked:
            text = f"Transplanement après un KO : {PLANESWALK_PENALTY} de plus"
            steps.append((text, cards_lost(discarded, True, True)))
    return [(french.typeset(text), total) for text, total in steps]


def starting_life(prepared: int, wounds: int) -> int:
    return max(0, prepared - wounds)


def loyalty_change(cost: str, x: int = 0) -> int:
    """What an ability costing `+1`, `0`, `-2` or `-X` does to the token."""
    return int(cost.replace("X", str(x)))


def loot_rank(*, took_part: bool, throughout: bool, on_the_plane: bool) -> int | None:
    """Winners of rank 1 choose before those of rank 2; None takes nothing. A KO changes nothing."""
    if not (took_part and on_the_plane):
        return None
    return 1 if throughout else 2


def next_turn(order: Sequence[int], current: int | None, skips: Mapping[int, int]) -> tuple[int, list[int]]:
    """The next seat to play, and those that skip a turn on the way.

    `order` goes clockwise from whoever starts. `skips` has the seats still playing, at least one, with
    the turns that each owes.
    """
    owed = dict(skips)
    skipped: list[int] = []
    index = order.index(current) if current in order else -1
    while True:
        index = (index + 1) % len(order)
        seat = order[index]
        if owed.get(seat) == 0:
            return seat, skipped
        if seat in owed:
            owed[seat] -= 1
            skipped.append(seat)
