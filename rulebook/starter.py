"""Proposing a starting deck: weak, but legal and playable."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from rulebook import bonuses, building, creation, decks, drawing, french
from rulebook.drawing import Candidate
from rulebook.terms import CardType, Rarity

SIZE = creation.STARTING_DECK
BONUS_CARDS = creation.ADVISED_CHARACTERISTIC_CARDS
_LAND_SHARE = 0.4
_SHORTLIST = 250
# The least that the home plan gives, and that the visited ones share, where the cards at hand allow.
_FROM_HOME, _FROM_TRAVELS, _FROM_ONE_VISIT = 8, 12, 4
# A deck that can do nothing about an enemy creature is no fun to play.
_ANSWER = re.compile(
    r"damage to (?:any target|target creature)|(?:Destroy|Exile|Return) target creature(?! card)|fights"
)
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
    ranking = rank(candidates, colours, rng)
    style = rng.choice(building.STYLES)
    skilled = [pair for pair in ranking if pair[1].in_skill]
    others = [pair for pair in ranking if not pair[1].in_skill][:_SHORTLIST]
    size = max(SIZE, minimum)
    # Short of skill cards, a smaller deck that is legal beats a full one that is not.
    most = 2 * sum(card.copies(decks.MOST_COPIES) for _, card in skilled[:_SHORTLIST])
    aim = most if minimum <= most < size else size
    land_count = round(aim * _LAND_SHARE)
    spells = aim - land_count
    chosen: list[Candidate] = []

    def take(among: Sequence[tuple[float, Candidate]], goal: int) -> None:
        building.fill(chosen, among, min(goal, spells), spells, colours, style)

    at_hand = [pair for pair in skilled if not pair[1].missing]
    for plane, share in _shares([card for _, card in at_hand]).items():
        take([pair for pair in at_hand if pair[1].plane == plane][:_SHORTLIST], len(chosen) + share)
    take(at_hand[:_SHORTLIST], decks.half(aim))
    take(skilled[:_SHORTLIST], decks.half(aim))
    # Two more than the half that the rule asks, so that a first loss does not make the deck illegal.
    take(at_hand[:_SHORTLIST], decks.half(aim) + 2)
    take([pair for pair in others + at_hand[:_SHORTLIST] if not pair[1].missing], spells)
    take(others + skilled[:_SHORTLIST], spells)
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


def _shares(cards: Sequence[Candidate]) -> dict[str, int]:
    """By plan. Left to chance, a plan with one set would vanish beside a plan with thirty."""
    visited = sorted({card.plane for card in cards if card.visited})
    each = min(_FROM_ONE_VISIT, max(1, _FROM_TRAVELS // (len(visited) or 1)))
    return dict.fromkeys(visited[:_FROM_TRAVELS], each) | {
        card.plane: _FROM_HOME for card in cards if card.native
    }


def brings_plane_card(has_travelled: bool, rng: Random) -> bool:
    """Whoever has travelled brings a carte de plan; of the others, one in three."""
    return has_travelled or rng.randrange(3) == 0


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
    weight *= 4 if _ANSWER.search(card.text_en) else 1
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
    if legality.legal and legality.size < size and legality.in_skill == decks.half(legality.size):
        lacks.append(
            f"Faute de cartes de compétence, ce deck s’arrête à {legality.size} cartes, et reste légal."
        )
    elif missing := size - legality.size:
        lacks.append(f"Il manque {french.count(missing, 'carte')} dans ses couleurs pour arriver à {size}.")
    if not legality.legal and (missing := decks.half(size) - legality.in_skill) > 0:
        others = sum(line.quantity for line in lines) - legality.in_skill
        verb = "coches-en" if others >= missing else "prévois-en"
        lacks.append(f"Pas assez de cartes de compétence : {verb} {missing} de plus.")
    if missing := BONUS_CARDS - sum(line.quantity for line in lines if line.characteristic):
        lacks.append(
            f"Il manque {french.count(missing, 'carte')} à bonus pour arriver aux {BONUS_CARDS} conseillées."
        )
    return [french.typeset(lack) for lack in lacks]
