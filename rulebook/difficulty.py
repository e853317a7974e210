"""How hard a fight should be. An estimate: the game has no such rule.

A side's weight is its PV times its punch. One ordinary deck of commons punches 1.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rulebook import french
from rulebook.terms import Rarity, Term

_CARD_PUNCH: dict[str, float] = {Rarity.UNCOMMON: 1.3, Rarity.RARE: 1.8, Rarity.MYTHIC: 2.2}
MANA_PUNCH = 0.15  # For each mana of what is in play from the start.
_PATIENCE = 3  # A reinforcement due in so many turns counts for half, and as many past fights weigh half.
_CORRECTION = (0.7, 1.4)
LEAST_LIFE = 6  # Below, one attack ends the fight.
USUAL_PARTY = 4
USUAL_MANA = 3  # For a card known by its name alone.


class Level(Term):
    EASY = "easy", "Facile"
    FAIR = "fair", "Moyen"
    HARD = "hard", "Difficile"
    DEADLY = "deadly", "Mortel"


# The ratio from which each level starts, and the one that a proposal aims at.
FLOORS = {Level.EASY: 0.0, Level.FAIR: 0.5, Level.HARD: 0.7, Level.DEADLY: 0.9}
AIMS = {Level.EASY: 0.42, Level.FAIR: 0.6, Level.HARD: 0.8, Level.DEADLY: 1.0}


@dataclass(frozen=True)
class Side:
    life: int
    punch: float


@dataclass(frozen=True)
class Past:
    """A fight of this campaign."""

    expected: float
    lost: bool
    fled: bool
    fallen: float  # The share of the fighters who were KO.
    discarded: float  # Cards in graveyard and exile, for each.

    @property
    def felt(self) -> float:
        if self.lost or self.fled:
            return 1.1 if self.lost else 0.9
        return 0.4 + 0.6 * self.fallen + min(0.2, self.discarded / 100)


@dataclass(frozen=True)
class Estimate:
    party: Side
    enemy: Side
    correction: float = 1
    fights: int = 0
    fighters: int = 0

    @property
    def ratio(self) -> float:
        weight = self.enemy.life * self.enemy.punch
        return math.sqrt(weight / max(1, self.party.life * self.party.punch)) * self.correction

    @property
    def level(self) -> Level:
        return next(
            level for level in reversed(Level) if round(100 * self.ratio) >= round(100 * FLOORS[level])
        )

    @property
    def scale(self) -> str:
        steps = [
            f"{level.label.lower()} dès {round(100 * floor)} %" for level, floor in FLOORS.items() if floor
        ]
        return french.typeset(", ".join(steps))

    @property
    def working(self) -> list[tuple[str, str]]:
        def weighed(side: Side) -> str:
            return f"{side.life} PV × {_decimal(side.punch)} de frappe"

        past = f"D’après {french.count(self.fights, 'combat passé', 'combats passés')}"
        return [
            (f"Le groupe, à {self.fighters}" if self.fighters else "Le groupe", weighed(self.party)),
            ("L’adversaire", weighed(self.enemy)),
            *[(past, f"× {_decimal(self.correction)}")] * bool(self.fights),
            ("Rapport de force", french.typeset(f"{round(100 * self.ratio)} %")),
        ]


def _decimal(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".").replace(".", ",")


def deck_punch(rarities: Iterable[tuple[str, int]]) -> float:
    """From the rarity and number of its cards, lands aside. An unknown deck is an ordinary one."""
    held = list(rarities)
    total = sum(number for _, number in held)
    return sum(_CARD_PUNCH.get(rarity, 1) * number for rarity, number in held) / total if total else 1


def board_punch(cards: Iterable[tuple[int, int]]) -> float:
    """From the mana of each permanent, and the turns before it is there."""
    return sum(MANA_PUNCH * mana * _PATIENCE / (_PATIENCE + turns) for mana, turns in cards)


def fighter_punch(deck: Iterable[tuple[str, int]], barda: Iterable[int]) -> float:
    """The barda, given by mana value, has to be paid for first."""
    return deck_punch(deck) + board_punch((mana, _PATIENCE) for mana in barda)


def correction(past: Sequence[Past]) -> float:
    """Above 1 when this party finds fights harder than estimated."""
    drift = sum(math.log(fight.felt / max(fight.expected, 0.1)) for fight in past) / (len(past) + _PATIENCE)
    return min(max(math.exp(drift), _CORRECTION[0]), _CORRECTION[1])


def life_for(level: Level, party: Side, punch: float, correction: float = 1) -> int:
    return max(LEAST_LIFE, round((AIMS[level] / correction) ** 2 * party.life * party.punch / punch))
