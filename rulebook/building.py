"""Making a playable deck out of ranked cards: a curve, enough creatures, and lands."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from rulebook import decks
from rulebook.drawing import Candidate
from rulebook.terms import CardType

_TOP = 6
_SYMBOLS = re.compile(r"\{([^}]+)\}")
# Cards that need a format, or a kind of deck, that this one is not.
_SPECIALISED = re.compile(
    r"\b(?:ante|draft|commander|snow|Gates?|dungeon|Lesson|named|teammate|Affinity|turned face up)\b"
    r"|\{[ESC]\}"
)
# Weak is wanted; a card that does nothing to a fight is not.
_IDLE = re.compile(
    r"Destroy target (?:artifact or )?land|becomes? (?:white|blue|black|red|green|the color)|Change the text"
    r"|Each land is|Enchant land|Sacrifice (?:a|this) land|Exile target land|taps? an? \w+ .*for mana"
)
# Cards that wait for an enemy of one colour.
_GRUDGE = re.compile(r"(?:[Tt]arget|if it's|each|all|All) (?:white|blue|black|red|green)\b")
# What a spell is for, and how many of each sort a deck can bear.
_PURPOSES = (
    (re.compile(r"\bAdd \{|[Aa]dd one mana"), 2),
    (re.compile(r"[Dd]raws? (?:two|three|four|X|cards)"), 4),
    (re.compile(r"[Cc]reatures (?:you control )?get \+"), 2),
    (re.compile(r"Prevent |[Yy]ou gain \d+ life"), 3),
    (re.compile(r"(?:Destroy|Exile) target (?:artifact|enchantment)"), 1),
    (re.compile(r"Enchant creature"), 5),
)


@dataclass(frozen=True)
class Style:
    curve: tuple[int, ...]  # Out of 36 spells, by mana value from 1.
    creatures: float  # Their share of the spells.
    variety: float = 1.2  # How much another copy of a card is marked down.


STYLES = (
    Style((9, 12, 8, 5, 2, 0), 0.62),
    Style((5, 9, 9, 7, 4, 2), 0.55),
    Style((3, 11, 12, 6, 3, 1), 0.48),
    Style((3, 6, 8, 9, 6, 4), 0.52),
)


def is_playable(card: Candidate, colours: str) -> bool:
    if {CardType.LAND, CardType.PLANE, CardType.PLANESWALKER} & set(card.types) or card.available == 0:
        return False
    # Basic lands must be able to pay for it, which the card's colour alone does not tell.
    needed = set("".join(_SYMBOLS.findall(card.mana_cost))) & set("WUBRGCS")
    castable = needed <= set(colours) and bool(card.mana_cost or not card.name_en)
    return castable and decks.fits_colours(card.colours, colours)


def fitness(card: Candidate, colours: str) -> float:
    """1, or much less for a card that would lie dead in such a deck."""
    mentioned = set(_SYMBOLS.findall(card.text_en)) & set("WUBRG")
    misfits = (
        card.mana_value > _TOP,
        not mentioned <= set(colours),
        _SPECIALISED.search(card.text_en),
        _GRUDGE.search(card.text_en),
    )
    return 0.01 ** sum(map(bool, misfits)) * (0.001 if _IDLE.search(card.text_en) else 1)


def _step(card: Candidate) -> int:
    return min(max(card.mana_value, 1), _TOP)


def _purpose(card: Candidate) -> tuple[re.Pattern[str], int] | None:
    if CardType.CREATURE in card.types:
        return None
    return next((purpose for purpose in _PURPOSES if purpose[0].search(card.text_en)), None)


def fill(
    chosen: list[Candidate],
    ranking: Sequence[tuple[float, Candidate]],
    goal: int,
    spells: int,
    colours: str,
    style: Style,
) -> None:
    """Take the best card again and again, marking down what the deck already has enough of."""
    purposes = {card.id: _purpose(card) for card in (*chosen, *(card for _, card in ranking))}
    while len(chosen) < goal:
        served = Counter(purposes[card.id] for card in chosen)
        copies = Counter(card.name for card in chosen)
        curve = Counter(map(_step, chosen))
        creatures = Counter(CardType.CREATURE in card.types for card in chosen)
        shades = Counter(colour for card in chosen for colour in card.colours)
        least = min((shades[colour] for colour in colours), default=0)
        best: tuple[float, Candidate] | None = None
        for score, card in ranking:
            if copies[card.name] >= card.copies(decks.MOST_COPIES):
                continue
            creature = CardType.CREATURE in card.types
            share = style.creatures if creature else 1 - style.creatures
            score -= style.variety * copies[card.name] ** 2 + (0 if card.colours else 0.5)
            score -= 8 * max(
                0, curve[_step(card)] + 1 - style.curve[_step(card) - 1] * spells / sum(style.curve)
            )
            score -= 8 * max(0, creatures[creature] + 1 - share * spells)
            score -= 0.5 * max((shades[colour] - least for colour in card.colours), default=0)
            if purpose := purposes[card.id]:
                score -= 8 * max(0, served[purpose] + 1 - purpose[1])
            if best is None or score > best[0]:
                best = score, card
        if best is None:
            return
        chosen.append(best[1])


def lands(chosen: Sequence[Candidate], colours: str, count: int) -> dict[str, int]:
    """In proportion to the mana symbols, each colour starting with a few."""
    needs = {colour: 3 + sum(card.mana_cost.count(colour) for card in chosen) for colour in colours or "W"}
    found = dict.fromkeys(needs, 0)
    for _ in range(count):
        found[max(needs, key=lambda colour: needs[colour] / (2 * found[colour] + 1))] += 1
    return found
