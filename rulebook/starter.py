"""Proposing a starting deck: weak, but legal and playable."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from rulebook import bonuses, decks, drawing, french, lexicon
from rulebook.drawing import Candidate
from rulebook.terms import CardType, Characteristic, Rarity

SIZE = 60
BONUS_CARDS = 6
_LAND_SHARE = 0.4
_CREATURE_SHARE = 0.55
# Out of 36 spells, by mana value.
_CURVE = {1: 5, 2: 9, 3: 9, 4: 7, 5: 4, 6: 2}
_SHORTLIST = 250
_RARITY_ODDS: dict[str, float] = {Rarity.COMMON: 1, Rarity.UNCOMMON: 0.3, Rarity.RARE: 0.001}
_SYMBOLS = re.compile(r"\{([^}]+)\}")
# Cards that need a format, or a kind of deck, that this one is not.
_SPECIALISED = re.compile(
    r"\b(?:ante|draft|commander|snow|Gates?|dungeon|Lesson|named|teammate|Affinity|turned face up)\b"
    r"|\{[ESC]\}"
)
# Weak is wanted; a card that does nothing to a fight is not.
_IDLE = re.compile(
    r"Destroy target land|becomes? (?:white|blue|black|red|green|the color)|Change the text|Each land is"
)
# What a spell is for, and how many of each sort a deck can bear.
_PURPOSES = (
    (re.compile(r"\bAdd \{|[Aa]dd one mana"), 2),
    (re.compile(r"[Dd]raws? (?:two|three|four|X|cards)"), 4),
    (re.compile(r"[Cc]reatures (?:you control )?get \+"), 2),
    (re.compile(r"Prevent |[Yy]ou gain \d+ life"), 3),
    (re.compile(r"Enchant creature"), 5),
)


@dataclass(frozen=True)
class Line:
    card: Candidate
    quantity: int
    characteristic: str = ""


@dataclass(frozen=True)
class Proposal:
    lines: list[Line]
    lands: dict[str, int]  # Basic lands, by colour.
    legality: decks.Legality
    lacks: list[str]  # In French. Never empty for a deck that is illegal or short.


def propose(candidates: Iterable[Candidate], *, colours: str, minimum: int, rng: Random) -> Proposal:
    size = max(SIZE, minimum)
    land_count = round(size * _LAND_SHARE)
    spells = size - land_count
    ranking = rank(candidates, colours, rng)
    skilled = [pair for pair in ranking if pair[1].in_skill][:_SHORTLIST]
    others = [pair for pair in ranking if not pair[1].in_skill][:_SHORTLIST]
    chosen: list[Candidate] = []
    # Two more than the half that the rule asks, so that a first loss does not make the deck illegal.
    _fill(chosen, skilled, min(spells, decks.half(size) + 2), spells, colours)
    _fill(chosen, others + skilled, spells, spells, colours)
    lands = _lands(chosen, colours, land_count)
    lines = _tagged(chosen)
    legality = decks.check(
        [
            *(decks.DeckCard(card.name, card.colours, card.in_skill) for card in chosen),
            decks.DeckCard("", is_basic=True, is_land=True, quantity=sum(lands.values())),
        ],
        colours=colours,
        minimum=minimum,
    )
    return Proposal(lines, lands, legality, _lacks(lines, legality, size))


def rank(candidates: Iterable[Candidate], colours: str, rng: Random) -> list[tuple[float, Candidate]]:
    return drawing.ranked(
        (card for card in candidates if _playable(card, colours)), lambda c: _weight(c, colours), rng
    )


def _playable(card: Candidate, colours: str) -> bool:
    if {CardType.LAND, CardType.PLANE, CardType.PLANESWALKER} & set(card.types) or card.available == 0:
        return False
    # Basic lands must be able to pay for it, which the card's colour alone does not tell.
    needed = set("".join(_SYMBOLS.findall(card.mana_cost))) & set("WUBRGCS")
    castable = needed <= set(colours) and bool(card.mana_cost or not card.name_en)
    return castable and decks.fits_colours(card.colours, colours)


def _weight(card: Candidate, colours: str) -> float:
    weight = _RARITY_ODDS.get(card.rarity, 0.0002) * drawing.familiarity(card)
    weight *= 12 if card.of_tribe else 4 if card.of_race else 1
    mentioned = set(_SYMBOLS.findall(card.text_en)) & set("WUBRG")
    for drawback, odds in (
        (card.is_unique, 0.0005),
        (card.mana_value > max(_CURVE), 0.01),
        (card.price > 50, 0.1),
        (not mentioned <= set(colours), 0.01),
        (_SPECIALISED.search(card.text_en), 0.01),
        (_IDLE.search(card.text_en), 0.001),
    ):
        weight *= odds if drawback else 1
    # The less a card says, the less it tends to do.
    return weight / (1 + (len(card.text_en) / 120) ** 2)


def _step(card: Candidate) -> int:
    return min(max(card.mana_value, 1), max(_CURVE))


def _purpose(card: Candidate) -> tuple[re.Pattern[str], int] | None:
    if CardType.CREATURE in card.types:
        return None
    return next((purpose for purpose in _PURPOSES if purpose[0].search(card.text_en)), None)


def _fill(
    chosen: list[Candidate], ranking: Sequence[tuple[float, Candidate]], goal: int, spells: int, colours: str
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
            share = _CREATURE_SHARE if creature else 1 - _CREATURE_SHARE
            score -= 1.2 * copies[card.name] ** 2 + (0 if card.colours else 0.5)
            score -= 8 * max(0, curve[_step(card)] + 1 - _CURVE[_step(card)] * spells / sum(_CURVE.values()))
            score -= 8 * max(0, creatures[creature] + 1 - share * spells)
            score -= 0.5 * max((shades[colour] - least for colour in card.colours), default=0)
            if purpose := purposes[card.id]:
                score -= 8 * max(0, served[purpose] + 1 - purpose[1])
            if best is None or score > best[0]:
                best = score, card
        if best is None:
            return
        chosen.append(best[1])


def _lands(chosen: Sequence[Candidate], colours: str, count: int) -> dict[str, int]:
    """In proportion to the mana symbols, each colour starting with a few."""
    needs = {colour: 3 + sum(card.mana_cost.count(colour) for card in chosen) for colour in colours or "W"}
    lands = dict.fromkeys(needs, 0)
    for _ in range(count):
        lands[max(needs, key=lambda colour: needs[colour] / (2 * lands[colour] + 1))] += 1
    return lands


def _tagged(chosen: Sequence[Candidate]) -> list[Line]:
    """Cards whose name evokes a characteristic carry it first; the others even out the five."""
    quantities = Counter(card.id for card in chosen)
    waiting = list({card.id: card for card in chosen}.values())
    given: Counter[str] = Counter()
    lines = []
    while waiting:
        left = BONUS_CARDS - given.total()
        # The copies of a card are tagged together, unless nothing else makes up the number.
        card = min(waiting, key=lambda card: (quantities[card.id] > left, not _evoked(card)))
        waiting.remove(card)
        tagged = min(left, quantities[card.id]) if bonuses.may_carry_characteristic(card.types) else 0
        which = _evoked(card) or min(Characteristic, key=given.__getitem__).value
        given[which] += tagged
        lines += [Line(card, tagged, which), Line(card, quantities[card.id] - tagged)]
    return sorted((line for line in lines if line.quantity), key=_reading_order)


def _reading_order(line: Line) -> tuple[bool, int, str]:
    return CardType.CREATURE not in line.card.types, line.card.mana_value, french.fold(line.card.name)


def _evoked(card: Candidate) -> str:
    words = french.fold(card.name_en or card.name).split()
    return next(
        (which for which, hints in lexicon.CHARACTERISTICS.items() if not hints.isdisjoint(words)), ""
    )


def _lacks(lines: Sequence[Line], legality: decks.Legality, size: int) -> list[str]:
    lacks = []
    if missing := size - legality.size:
        lacks.append(f"Il manque {french.count(missing, 'carte')} dans ses couleurs pour arriver à {size}.")
    if (missing := decks.half(size) - legality.in_skill) > 0:
        others = sum(line.quantity for line in lines) - legality.in_skill
        verb = "coches-en" if others >= missing else "prévois-en"
        lacks.append(f"Pas assez de cartes de compétence : {verb} {missing} de plus.")
    if missing := BONUS_CARDS - sum(line.quantity for line in lines if line.characteristic):
        lacks.append(
            f"Il manque {french.count(missing, 'carte')} à bonus pour arriver aux {BONUS_CARDS} conseillées."
        )
    return [french.typeset(lack) for lack in lacks]
