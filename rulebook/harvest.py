"""The cards that réputation brings in between two scenarios."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from rulebook import french
from rulebook.terms import Rarity

# For the points of one lot, the number of cards of each option.
TABLE: dict[int, dict[Rarity, int]] = {
    1: {Rarity.COMMON: 1, Rarity.BASIC: 2},
    2: {Rarity.UNCOMMON: 1, Rarity.COMMON: 2, Rarity.BASIC: 3},
    3: {Rarity.RARE: 1, Rarity.UNCOMMON: 2, Rarity.COMMON: 3, Rarity.BASIC: 4},
    4: {Rarity.MYTHIC: 1, Rarity.RARE: 2, Rarity.UNCOMMON: 3, Rarity.COMMON: 4, Rarity.BASIC: 5},
}
LARGEST_LOT = max(TABLE)


@dataclass(frozen=True)
class Lot:
    plane: str
    points: int
    rarity: Rarity

    @property
    def cards(self) -> int:
        return TABLE[self.points][self.rarity]


def lot_sizes(points: int) -> list[int]:
    """The points put on one plan, as full lots and a remainder."""
    full, rest = divmod(points, LARGEST_LOT)
    return [LARGEST_LOT] * full + [rest] * bool(rest)


def named(rarity: str, cards: int) -> str:
    """`named("uncommon", 2)` is "2 peu communes"."""
    plural = "terrains de base" if rarity == Rarity.BASIC else ""
    return french.count(cards, Rarity(rarity).label.lower(), plural)


def suggested(reputations: Mapping[str, int], budget: int) -> dict[str, int]:
    """As many points as time allows, where the character is best known first."""
    spread = {}
    for plane in sorted(reputations, key=lambda plane: (-reputations[plane], plane)):
        spread[plane] = min(reputations[plane], budget)
        budget -= spread[plane]
    return spread


def faults(lots: Sequence[Lot], reputations: Mapping[str, int], budget: int) -> Iterator[str]:
    sizes: dict[str, list[int]] = defaultdict(list)
    for lot in lots:
        sizes[lot.plane].append(lot.points)
    for plane, chosen in sizes.items():
        if sum(chosen) > (held := reputations.get(plane, 0)):
            yield f"La réputation sur {plane} n’est que de {held}."
        if sorted(chosen, reverse=True) != lot_sizes(sum(chosen)):
            yield f"Les points mis sur {plane} se groupent par lots de {LARGEST_LOT}."
    if (total := sum(lot.points for lot in lots)) > budget:
        yield f"Le temps permet d’exploiter {french.count(budget, 'point')} de réputation, pas {total}."
