"""Drawing cards at random, some more readily than others."""

import functools
import math
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from uuid import UUID

from rulebook import lexicon
from rulebook.terms import CardType

_BOX_FIRST = 40  # More than any weight, or any need of a deck, can make up.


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
    missing: bool = False  # From the catalogue, to complete a box.
    visited: bool = False  # Printed on another plan that the character has seen.
    wished: int = 0  # As `wishes.match` rates it.
    plane: str = ""  # The printing's.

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
            score = math.log(odds) - math.log(rng.expovariate(1) or 1)
            scored.append((score - _BOX_FIRST * candidate.missing, candidate))
    return sorted(scored, key=lambda pair: -pair[0])


def familiarity(card: Candidate) -> float:
    """Cards of the plan come first, and those that have a French name."""
    home = 8 if card.native else 5 if card.visited else 0.1 if card.foreign else 1
    return home * (0.25 if card.name == card.name_en else 1)


def nearest(card: Candidate, others: Iterable[Candidate], copies: int = 1) -> Candidate | None:
    """The closest card for the same job, in no other colour. A legend stands only for a legend."""
    fitting = (
        other
        for other in others
        if _role(other) == _role(card)
        and set(other.colours) <= set(card.colours)
        and (card.is_unique or not other.is_unique)
        and other.copies(copies)
    )
    return max(fitting, key=lambda other: (_likeness(card, other, copies), other.id.int), default=None)


def _role(card: Candidate) -> str:
    """Instants, sorceries and enchantments do one another's job."""
    apart = (CardType.CREATURE, CardType.LAND, CardType.PLANESWALKER, CardType.ARTIFACT)
    return next((kind for kind in apart if kind in card.types), "")


def _likeness(card: Candidate, other: Candidate, copies: int) -> float:
    said, answered = _terms(card.text_en), _terms(other.text_en)
    return (
        3 * (not set(card.subtypes).isdisjoint(other.subtypes))
        + 6 * (card.in_skill and other.in_skill)
        + 8 * len(said & answered) / (len(said | answered) or 1)
        + (card.colours == other.colours)
        + (set(card.types) == set(other.types))
        + (card.rarity == other.rarity) / 2
        + other.copies(copies) / copies
        - abs(card.mana_value - other.mana_value)
    )


@functools.lru_cache(maxsize=4096)
def _terms(text: str) -> frozenset[str]:
    """What a rules text speaks of. Short words and reminders say little."""
    return frozenset(re.findall(r"[a-z]{4,}", re.sub(r"\(.*?\)", "", text.lower())))
