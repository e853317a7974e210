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
from rulebook import decks, french, starter
from rulebook.drawing import Candidate
from rulebook.terms import CardType, Origin, Rarity
from shops.box.queries import locations
from shops.proposals.queries import pool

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
    campaign = character.campaign
    return pool.candidates(
        campaign.mj_id,
        source,
        kinds & pool.within(character.colours) & ~Q(types__contains=[CardType.LAND]),
        plane=character.home_plane,
        roaming=True,
        # A box may have too little else; the catalogue never needs its rares.
        rarities=() if source == pool.Source.BOX else (Rarity.COMMON, Rarity.UNCOMMON),
        party=[character],
        rules=campaign.rules,
    )


def propose(character: Character, *, source: str, seed: int) -> tuple[list[Row], list[str]]:
    """The deck's lines, and what it lacks."""
    campaign = character.campaign
    proposal = starter.propose(
        _candidates(character, source, Q()),
        colours=character.colours,
        minimum=figures.minimum_deck(character, campaign.rules),
        rng=Random(seed),
    )
    printings = pool.printings_of(line.card for line in proposal.lines)
    rows = [
        Row(printings[line.card.id], line.quantity, line.card.in_skill, line.characteristic)
        for line in proposal.lines
    ]
    lands = [Row(basics.land(colour), quantity) for colour, quantity in proposal.lands.items()]
    short = _short_of(campaign.mj_id, lands) if source == pool.Source.BOX else []
    return rows + lands, proposal.lacks + short


def _short_of(owner_id: UUID, lands: Sequence[Row]) -> list[str]:
    """A box that lists none of a basic land is taken to have plenty."""
    ids = [row.printing.card_id for row in lands]
    owned = locations.owned(owner_id, ids)
    spare = owned - locations.promised(owner_id, ids)
    return [
        f"Il manque {missing}{french.NBSP}× {row.printing.card.name} dans ta boîte."
        for row in lands
        if owned[row.printing.card_id] and (missing := row.quantity - spare[row.printing.card_id]) > 0
    ]


def replacement(
    character: Character, line: DeckLine, *, source: str, seed: str, without: Collection[UUID]
) -> Row | None:
    """Another card for the same place in the deck: as close as can be in skill, type and cost."""
    old = line.printing.card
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
    native: int
    curve: list[tuple[int, int]]  # Mana value, cards.
    tallest: int


def summary(character: Character, lines: Sequence[DeckLine]) -> Summary:
    cards = []
    curve: Counter[int] = Counter()
    for line in lines:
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
        bonuses=sum(line.quantity for line in lines if line.characteristic),
        native=sum(line.quantity for line in lines if line.printing.plane == character.home_plane != ""),
        curve=[(value, curve[value]) for value in range(1, _LONGEST_BAR + 1)],
        tallest=max(curve.values(), default=1),
    )
