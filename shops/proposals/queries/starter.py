"""A starting deck for a character."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol
from uuid import UUID

from django.db.models import Q

from cards import basics
from cards.models import Printing
from cards.picks import Pick
from characters import tagging
from characters.models import Character, Copy
from characters.queries import figures
from rulebook import decks, starter
from rulebook.drawing import Candidate
from rulebook.terms import CardType, Origin, Rarity
from shops.box.queries import locations
from shops.proposals.queries import lines, pool, rewards, shortfalls

_LONGEST_BAR = 6


class DeckLine(Protocol):
    @property
    def printing(self) -> Printing: ...
    @property
    def quantity(self) -> int: ...
    @property
    def in_skill(self) -> bool: ...
    @property
    def characteristic(self) -> str: ...


@dataclass(frozen=True)
class Row:
    printing: Printing
    quantity: int
    in_skill: bool = False
    characteristic: str = ""


def is_served(character: Character) -> bool:
    return character.copies.filter(origin=Origin.START, decks__len__gt=0).exists()


def _candidates(character: Character, source: str, kinds: Q) -> list[Candidate]:
    """A box may have too little but its rares; the catalogue never needs its own."""
    modest = (Rarity.COMMON, Rarity.UNCOMMON)
    if source == pool.Source.CATALOGUE or not locations.keeps_box(character.campaign.mj_id):
        return _drawn_from(character, source, kinds, modest)
    owned = _drawn_from(character, pool.Source.BOX, kinds, ())
    completing = _drawn_from(character, source, kinds, modest) if source == pool.Source.BOTH else []
    return owned + [card for card in completing if card.missing]


def _drawn_from(character: Character, source: str, kinds: Q, rarities: Collection[str]) -> list[Candidate]:
    campaign = character.campaign
    return pool.candidates(
        campaign.mj_id,
        source,
        kinds & pool.within(character.colours) & ~Q(types__contains=[CardType.LAND]),
        plane=character.home_plane,
        roaming=True,
        visited=character.visited_planes,
        rarities=rarities,
        party=[character],
        rules=campaign.rules,
    )


def propose(character: Character, *, source: str, seed: int) -> tuple[list[Row], list[str]]:
    """The deck's lines, and what it lacks."""
    minimum = figures.minimum_deck(character, character.campaign.rules)
    # A box that is enough spares the reading of the catalogue.
    for tried in (pool.Source.BOX, source) if source == pool.Source.BOTH else (source,):
        found = _candidates(character, tried, Q())
        proposal = starter.propose(found, colours=character.colours, minimum=minimum, rng=Random(seed))
        if not proposal.lacks:
            break
    printings = pool.printings_of(line.card for line in proposal.lines)
    rows = [
        Row(printings[line.card.id], line.quantity, line.card.in_skill, line.characteristic)
        for line in proposal.lines
    ]
    lands = [Row(basics.land(colour), quantity) for colour, quantity in proposal.lands.items()]
    travelled = bool(character.visited_planes)
    planes = _planes(character, source, seed) if starter.brings_plane_card(travelled, Random(seed)) else []
    return rows + lands + [Row(printing, 1) for printing in planes[:1]], proposal.lacks


def _planes(character: Character, source: str, seed: int | str) -> list[Printing]:
    """Of the plans that the character knows. One who never travelled is worth no purchase."""
    known = {character.home_plane, *character.visited_planes} - {""}
    boxed = source == pool.Source.BOTH and locations.keeps_box(character.campaign.mj_id)
    source = pool.Source.BOX if boxed and not character.visited_planes else source
    return [
        printing for printing in rewards.planes(character, source, Random(seed)) if printing.plane in known
    ]


def check(character: Character, source: str) -> lines.Check:
    return lines.check(character.campaign.mj_id, source, party=[character])


def replacement(
    character: Character, line: DeckLine, *, source: str, seed: str, without: Collection[UUID]
) -> Row | None:
    """Another card for the same place in the deck: as close as can be in skill, type and cost."""
    old = line.printing.card
    if old.is_plane:
        seen = set(Printing.objects.filter(pk__in=without).values_list("card", flat=True))
        return next(
            (Row(one, 1) for one in _planes(character, source, seed) if one.card_id not in seen), None
        )
    shown = Q(pk__in=Printing.objects.filter(pk__in=without).values("card"))
    creature = Q(types__contains=[CardType.CREATURE])
    near = Q(mana_value__range=(old.mana_value - 1, old.mana_value + 1))
    found = _candidates(character, source, ~shown & near & (creature if old.is_creature else ~creature))
    ranking = [card for _, card in starter.rank(found, character.colours, Random(seed))]
    card = min(ranking, key=lambda card: line.in_skill and not card.in_skill, default=None)
    if card is None:
        return None
    printing = pool.printings_of([card])[card.id]
    return Row(printing, card.copies(line.quantity or 1), card.in_skill, line.characteristic)


def as_tagged(character: Character, picks: Sequence[Pick]) -> list[Row]:
    """The lines that these cards would make, with the tags that they would get. Planes join no deck."""
    kept = [pick for pick in picks if not pick.printing.card.is_plane]
    copies = [Copy(holder=character, printing=pick.printing, origin=Origin.START) for pick in kept]
    tagging.suggest(character, copies)
    return [
        Row(pick.printing, pick.quantity, copy.in_skill, copy.characteristic)
        for pick, copy in zip(kept, copies, strict=True)
    ]


@dataclass(frozen=True)
class Summary:
    legality: decks.Legality
    lands: int
    bonuses: int
    origins: list[tuple[str, int]]  # The plans that the character knows, and the cards from each.
    plane_cards: int
    missing: int  # From the MJ's box.
    curve: list[tuple[int, int]]  # Mana value, cards.
    tallest: int


def summary(character: Character, sent: Sequence[DeckLine]) -> Summary:
    listed = [line for line in sent if not line.printing.card.is_plane]
    known = dict.fromkeys(filter(None, [character.home_plane, *character.visited_planes]))
    cards = []
    curve: Counter[int] = Counter()
    for line in listed:
        card = line.printing.card
        cards.append(
            decks.DeckCard(card.name, card.colours, line.in_skill, card.is_basic, card.is_land, line.quantity)
        )
        if not card.is_land:
            curve[min(max(card.mana_value, 1), _LONGEST_BAR)] += line.quantity
    minimum = figures.minimum_deck(character, character.campaign.rules)
    return Summary(
        legality=decks.check(cards, colours=character.colours, minimum=minimum),
        lands=sum(card.quantity for card in cards if card.is_land),
        bonuses=sum(line.quantity for line in listed if line.characteristic),
        origins=[
            (plane, sum(line.quantity for line in listed if line.printing.plane == plane)) for plane in known
        ],
        plane_cards=sum(line.quantity for line in sent if line.printing.card.is_plane),
        missing=shortfalls.missing(character.campaign.mj_id, sent).total(),
        curve=[(value, curve[value]) for value in range(1, _LONGEST_BAR + 1)],
        tallest=max(curve.values(), default=1),
    )
