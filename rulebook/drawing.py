"""Drawing cards at random, some more readily than others."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from uuid import UUID

from rulebook import lexicon


@dataclass(frozen=True, slots=True)
class Candidate:
    """A card that could be proposed, in the printing that would be."""

    id: UUID  # The printing's.
    name: str
    name_en: str = ""
    type_line: str = ""
    text_en: str = ""
    types: Sequence[str] = ()
    subtypes: Sequence[str] = ()
    colours: str = ""
    mana_cost: str = ""
    mana_value: int = 0
    rarity: str = "common"
    price: int = 0
    available: int | None = None  # None in the catalogue, which never runs out.
    native: bool = False  # Printed on the plan at hand.
    foreign: bool = False  # Known from one other plan only, even if a core set has reprinted it.
    usable: bool = True  # In someone's colours.
    in_skill: bool = False  # And in their skills.
    of_race: bool = False
    of_tribe: bool = False

    def copies(self, wanted: int) -> int:
        return wanted if self.available is None else min(wanted, self.available)

    @property
    def is_unique(self) -> bool:
        """Legends, planeswalkers and colossi are not handed out as a matter of course."""
        legendary = "légendaire" in self.type_line or "Legendary" in self.type_line
        return legendary or "planeswalker" in self.types or not lexicon.COLOSSAL.isdisjoint(self.subtypes)


def ranked(
    candidates: Iterable[Candidate], weight: Callable[[Candidate], float], rng: Random
) -> list[tuple[float, Candidate]]:
    """A weighted shuffle, best first, whatever order they came in. A weight of 0 leaves a card out."""
    scored = []
    for candidate in sorted(candidates, key=lambda candidate: candidate.id.int):
        if odds := weight(candidate):
            scored.append((math.log(odds) - math.log(rng.expovariate(1) or 1), candidate))
    return sorted(scored, key=lambda pair: -pair[0])


def familiarity(card: Candidate) -> float:
    """Cards of the plan come first, and those that have a French name."""
    return (8 if card.native else 0.1 if card.foreign else 1) * (0.25 if card.name == card.name_en else 1)
