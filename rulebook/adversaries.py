"""Proposing an enemy: its deck, its leader, what it starts with, and what comes later."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random

from rulebook import building, difficulty, drawing, french, lexicon, topics
from rulebook.difficulty import Level, Side
from rulebook.drawing import Candidate
from rulebook.terms import CardType, Rarity, colour_string

SPELLS, LANDS = 24, 16
_SHORTLIST = 200
_MOST_IN_PLAY = 6
_USUAL_LIFE = {Level.EASY: 5, Level.FAIR: 8, Level.HARD: 11, Level.DEADLY: 14}  # For each fighter.
_LEADER_MANA = {Level.EASY: 3, Level.FAIR: 4, Level.HARD: 5, Level.DEADLY: 6}
_ODDS: dict[Level, dict[str, float]] = {
    Level.EASY: {Rarity.COMMON: 1, Rarity.UNCOMMON: 0.2},
    Level.FAIR: {Rarity.COMMON: 1, Rarity.UNCOMMON: 0.6, Rarity.RARE: 0.05},
    Level.HARD: {Rarity.COMMON: 1, Rarity.UNCOMMON: 1, Rarity.RARE: 0.4},
    Level.DEADLY: {Rarity.COMMON: 0.5, Rarity.UNCOMMON: 1, Rarity.RARE: 1, Rarity.MYTHIC: 0.5},
}
_REINFORCEMENTS = {Level.EASY: 1, Level.FAIR: 1, Level.HARD: 2, Level.DEADLY: 3}
# Spells that do something to a fight at once, which is what an MJ with one deck against four needs.
_BITING = re.compile(
    r"(?:Destroy|Exile|Return|Tap) target (?:\w+ )?creature|damage to (?:any target|target creature|each)"
    r"|gets? -\d|can't attack or block|Counter target (?:creature )?spell|fights"
    r"|gets \+[2-9]|Creates? (?:two|three)"
)


@dataclass(frozen=True)
class Theme:
    colours: str = ""
    subtypes: frozenset[str] = frozenset()  # English.
    words: str = ""  # Folded, to be found in names.

    def suits(self, card: Candidate) -> bool:
        if not self.subtypes.isdisjoint(card.subtypes):
            return True
        named = self.words and topics.pattern(self.words).search(french.fold(f"{card.name} {card.name_en}"))
        serves = CardType.CREATURE not in card.types and any(kind in card.text_en for kind in self.subtypes)
        return bool(named or serves)


@dataclass(frozen=True)
class Proposal:
    leader: Candidate | None
    permanents: list[Candidate]
    reinforcements: list[tuple[Candidate, int]]  # With the turns before each.
    deck: list[Candidate]
    lands: dict[str, int]
    life: int


def colour_named(word: str) -> str:
    return next(
        (colour for colour, said in lexicon.COLOURS.items() if topics.pattern(said).fullmatch(word)), ""
    )


def colours_for(cards: Iterable[Candidate], theme: Theme, rng: Random) -> str:
    """Those asked for; else the one or two in which the theme has the most creatures at hand."""
    if theme.colours:
        return theme.colours
    votes = dict.fromkeys("WUBRG", 0.0)
    for card in cards:
        for colour in card.colours if CardType.CREATURE in card.types else "":
            at_hand = (0.02 if card.missing else 1) * drawing.familiarity(card)
            votes[colour] += at_hand * (1 if theme.suits(card) else 0.001)
    votes = {colour: count * rng.uniform(0.7, 1.3) for colour, count in votes.items()}
    first, second = sorted(votes, key=lambda colour: (-votes[colour], rng.random()))[:2]
    return colour_string(first + second * (votes[second] >= votes[first] / 3))


def rank(
    cards: Iterable[Candidate], theme: Theme, colours: str, level: Level, rng: Random
) -> list[tuple[float, Candidate]]:
    def weight(card: Candidate) -> float:
        fitness = building.fitness(card, colours)
        fitting = 400 if fitness == 1 and theme.suits(card) else 1
        fitting *= 12 if CardType.CREATURE not in card.types and _BITING.search(card.text_en) else 1
        modest = _ODDS[level].get(card.rarity, 0.005) * (0.01 if card.is_unique else 1)
        return fitting * modest * drawing.familiarity(card) * fitness

    return drawing.ranked((card for card in cards if building.is_playable(card, colours)), weight, rng)


def can_stand(card: Candidate) -> bool:
    """Whether it is worth its mana when put in play without being cast."""
    fleeting = (
        "{X}" in card.mana_cost,
        "sacrifice it" in card.text_en,
        "enters the battlefield with" in card.text_en,
    )
    return CardType.CREATURE in card.types and card.mana_value > 0 and not any(fleeting)


def leader(cards: Iterable[Candidate], theme: Theme, level: Level, rng: Random) -> Candidate | None:
    def weight(card: Candidate) -> float:
        stature = 1 if card.rarity == Rarity.COMMON else 4 if card.rarity == Rarity.UNCOMMON else 8
        size = 0.15 ** abs(card.mana_value - _LEADER_MANA[level]) * (
            0.01 if "Defender" in card.text_en else 1
        )
        return stature * size * drawing.familiarity(card)

    able = list(filter(can_stand, cards))
    # The leader is the enemy's face: one on theme is worth finding, even if the box has none.
    ranking = drawing.ranked(list(filter(theme.suits, able)) or able, weight, rng)
    return next((card for _, card in ranking), None)


def propose(
    cards: Sequence[Candidate],
    *,
    theme: Theme,
    colours: str,
    level: Level,
    party: Side,
    fighters: int,
    correction: float = 1,
    rng: Random,
) -> Proposal:
    """Never more copies of a card, all roles together, than are available."""
    ranking = rank(cards, theme, colours, level, rng)
    chief = leader([card for _, card in ranking], theme, level, rng)
    ranking = [pair for pair in ranking if pair[1] is not chief]
    # The board makes up the punch that this level asks of an enemy with the usual PV.
    punch = difficulty.life_for(level, party, 1, correction) / (_USUAL_LIFE[level] * fighters)
    mana = (punch - 1.1) / difficulty.MANA_PUNCH - (chief.mana_value if chief else 0)
    troops = [card for _, card in ranking if can_stand(card) and not card.is_unique][:12]
    permanents = _muster(troops, 0.7 * mana)
    # What is announced turns ahead must be worth dreading.
    reserves = sorted(
        (card for card in troops if card not in permanents), key=lambda card: card.mana_value < 3
    )
    later = sorted(reserves[: _REINFORCEMENTS[level]], key=lambda card: card.mana_value)
    reinforcements = [(card, max(2 + order, card.mana_value - 1)) for order, card in enumerate(later)]
    used = Counter(card.id for card in (*permanents, *later))
    left = [
        (score, card if card.available is None else replace(card, available=card.available - used[card.id]))
        for score, card in ranking
    ]
    deck: list[Candidate] = []
    creatures = [pair for pair in left if CardType.CREATURE in pair[1].types][:_SHORTLIST]
    others = [pair for pair in left if CardType.CREATURE not in pair[1].types][:_SHORTLIST]
    style = replace(rng.choice(building.STYLES), creatures=0.63, variety=0.5)
    building.fill(deck, creatures + others, SPELLS, SPELLS, colours, style)
    board = [(card.mana_value, 0) for card in (*permanents, *filter(None, [chief]))]
    board += [(card.mana_value, turns) for card, turns in reinforcements]
    punch = difficulty.deck_punch((card.rarity, 1) for card in deck) + difficulty.board_punch(board)
    life = difficulty.life_for(level, party, punch, correction)
    return Proposal(chief, permanents, reinforcements, deck, building.lands(deck, colours, LANDS), life)


def _muster(troops: Iterable[Candidate], mana: float) -> list[Candidate]:
    chosen: list[Candidate] = []
    for card in troops:
        for _ in range(card.copies(2)):
            if card.mana_value <= mana and len(chosen) < _MOST_IN_PLAY:
                chosen.append(card)
                mana -= card.mana_value
    return chosen
