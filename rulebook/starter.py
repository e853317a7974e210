"""Proposing a starting deck: weak, but legal and playable."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from rulebook import bonuses, building, decks, drawing, french
from rulebook.drawing import Candidate
from rulebook.terms import CardType, Rarity

SIZE = 60
BONUS_CARDS = 6
_LAND_SHARE = 0.4
_SHORTLIST = 250
_RARITY_ODDS: dict[str, float] = {Rarity.COMMON: 1, Rarity.UNCOMMON: 0.3, Rarity.RARE: 0.001}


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
    style = rng.choice(building.STYLES)
    building.fill(chosen, skilled, min(spells, decks.half(size) + 2), spells, colours, style)
    building.fill(chosen, others + skilled, spells, spells, colours, style)
    lands = building.lands(chosen, colours, land_count)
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
        (card for card in candidates if building.is_playable(card, colours)),
        lambda c: _weight(c, colours),
        rng,
    )


def _weight(card: Candidate, colours: str) -> float:
    weight = _RARITY_ODDS.get(card.rarity, 0.0002) * drawing.familiarity(card)
    weight *= 12 if card.of_tribe else 4 if card.of_race else 1
    weight *= (
        (0.0005 if card.is_unique else 1) * (0.1 if card.price > 50 else 1) * building.fitness(card, colours)
    )
    # The less a card says, the less it tends to do.
    return weight / (1 + (len(card.text_en) / 120) ** 2)


def _tagged(chosen: Sequence[Candidate]) -> list[Line]:
    tags = bonuses.propose(chosen, BONUS_CARDS)
    cards = {card.id: card for card in chosen}
    counts = Counter((card.id, tags.get(rank, "")) for rank, card in enumerate(chosen))
    return sorted((Line(cards[key], n, which) for (key, which), n in counts.items()), key=_reading_order)


def _reading_order(line: Line) -> tuple[bool, int, str]:
    return CardType.CREATURE not in line.card.types, line.card.mana_value, french.fold(line.card.name)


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
