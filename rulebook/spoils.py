"""Rewards in scale with a party. The game leaves them to the MJ: these are proposals."""

import statistics
from collections.abc import Iterable, Sequence
from random import Random

from rulebook import building, drawing, wishes
from rulebook.difficulty import Level
from rulebook.drawing import Candidate
from rulebook.terms import Rarity

_ODDS: dict[Level, dict[str, float]] = {
    Level.EASY: {Rarity.COMMON: 1, Rarity.UNCOMMON: 0.3},
    Level.FAIR: {Rarity.COMMON: 0.5, Rarity.UNCOMMON: 1, Rarity.RARE: 0.05},
    Level.HARD: {Rarity.COMMON: 0.1, Rarity.UNCOMMON: 1, Rarity.RARE: 0.5},
    Level.DEADLY: {Rarity.COMMON: 0.02, Rarity.UNCOMMON: 0.4, Rarity.RARE: 1, Rarity.MYTHIC: 0.2},
}
_DEAREST = 300  # In PO: a dearer card, once sold, would outweigh the scenario's wages.
# What a main quest pays each character, as a share of a middling purse.
_WAGES = {Level.EASY: 0.2, Level.FAIR: 0.3, Level.HARD: 0.4, Level.DEADLY: 0.5}
# Penniless or rich, a party is paid as if its purses were within these multiples of the starting one.
_PURSES = (0.6, 4)
MAIN_QUEST, SUB_QUEST, SMALL_CHANGE = 1.0, 0.3, 0.15


def cards_for(fighters: int) -> int:
    """Beside the card that each winner loots."""
    return (fighters + 1) // 2


def draw(cards: Iterable[Candidate], level: Level, rng: Random) -> list[Candidate]:
    """Best first: what is wished for, then what is in skill."""

    def weight(card: Candidate) -> float:
        wanted = (60 if card.in_skill else 1) * wishes.ODDS[card.wished]
        modest = (0.02 if card.is_unique else 1) * (0.001 if card.price > _DEAREST else 1)
        useful = building.fitness(card, card.colours or "WUBRG")
        return _ODDS[level].get(card.rarity, 0.005) * wanted * modest * useful * drawing.familiarity(card)

    return [card for _, card in drawing.ranked(cards, weight, rng)]


def purse(purses: Sequence[int], starting: int) -> int:
    """A middling character's."""
    low, high = (round(starting * multiple) for multiple in _PURSES)
    return min(max(round(statistics.median(purses or [starting])), low), high)


def gold(purse: int, fighters: int, level: Level, share: float = MAIN_QUEST) -> int:
    """For the whole party, in round and equal parts."""
    return fighters * max(5, 5 * round(purse * _WAGES[level] * share / 5))
