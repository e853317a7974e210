"""An enemy drawn from a theme, or one more card for it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from uuid import UUID

from django.db.models import Q

from cards import basics
from cards.models import Printing
from cards.picks import Pick
from characters.queries import wishes as wish_queries
from rulebook import adversaries, combat, spoils, wishes
from rulebook.adversaries import Theme
from rulebook.difficulty import Level
from rulebook.drawing import Candidate
from rulebook.terms import CardType, colour_string
from scenarios.prep.adversaries.queries.estimates import Gauge
from scenarios.prep.adversaries.queries.supply import Supply
from scenarios.prep.kinds import FORCES, Role
from scenarios.prep.models import PreparedCard
from shops.proposals.queries import pool

_CREATURE = Q(types__contains=[CardType.CREATURE])
_SPELL = ~Q(types__contains=[CardType.LAND])


@dataclass(frozen=True)
class Line:
    role: str
    printing: Printing
    quantity: int = 1
    turns: int = 0


@dataclass(frozen=True)
class Forces:
    life: int
    lines: list[Line] = field(default_factory=list)
    on_theme: int = 0  # Of the deck's spells.

    @property
    def spells(self) -> int:
        return sum(
            row.quantity for row in self.lines if row.role == Role.DECK and not row.printing.card.is_land
        )


def propose(
    supply: Supply, gauge: Gauge, theme: Theme, level: Level, *, planeswalker: bool = False, loot: bool = True
) -> Forces:
    """Without a line when there is no card to draw from."""
    colours = theme.colours or adversaries.colours_for(
        supply.cards(_CREATURE, theme.suits), theme, supply.rng
    )
    drawn = adversaries.propose(
        supply.cards(_SPELL & pool.within(colours), theme.suits),
        theme=theme,
        colours=colours,
        level=level,
        party=gauge.party,
        fighters=gauge.fighters,
        correction=gauge.correction,
        rng=supply.rng,
    )
    if not drawn.deck:
        return Forces(drawn.life)
    lines = _lines(
        [
            *((Role.LEADER, card, 0) for card in filter(None, [drawn.leader])),
            *((Role.PERMANENT, card, 0) for card in drawn.permanents),
            *((Role.REINFORCEMENT, card, turns) for card, turns in drawn.reinforcements),
            *((Role.DECK, card, 0) for card in drawn.deck),
        ]
    )
    lands = basics.lands()
    lines += [Line(Role.DECK, lands[colour], count) for colour, count in drawn.lands.items() if count]
    if planeswalker:
        lines += [Line(Role.PLANAR, pick.printing) for pick in supply.planes(combat.PURSUIT_PLANES)]
    supply.taken += [Pick(line.printing, line.quantity) for line in lines]
    lines += rewards(supply, spoils.cards_for(gauge.fighters) * loot, level)
    return Forces(drawn.life, lines, sum(map(theme.suits, drawn.deck)))


def rewards(supply: Supply, count: int, level: Level, without: Iterable[UUID] = ()) -> list[Line]:
    """Cards that the characters, in turn, can use. `without` are card ids."""
    chosen: list[Candidate] = []
    for _ in range(count):
        taker = list(islice(supply.takers, 1))
        kinds = _SPELL & pool.within(taker[0].colours if taker else "WUBRG") & ~Q(pk__in=list(without))
        sought = partial(wishes.match, wish_queries.gathered(taker))
        given = [*supply.given, *(card.name for card in chosen)]
        cards = supply.cards(kinds & ~Q(name__in=given), sought, taker)
        chosen += spoils.draw(cards, level, supply.rng)[:1]
    lines = _lines([(Role.REWARD, card, 0) for card in chosen])
    supply.give([Pick(line.printing, line.quantity) for line in lines])
    return lines


def _lines(drawn: Sequence[tuple[str, Candidate, int]]) -> list[Line]:
    printings = pool.printings_of(card for _, card, _ in drawn)
    counts = Counter((role, card.id, turns) for role, card, turns in drawn)
    return [Line(role, printings[key], count, turns) for (role, key, turns), count in counts.items()]


def another(
    supply: Supply, theme: Theme, level: Level, row: PreparedCard, others: Sequence[PreparedCard]
) -> Pick | None:
    """For the same place: a creature for a creature, at about the same cost, in the deck's colours."""
    held = [other.printing.card_id for other in (row, *others)]
    if row.role == Role.PLANAR:
        return next(iter(supply.planes(1, held)), None)
    if row.role not in FORCES:
        return next((Pick(line.printing) for line in rewards(supply, 1, level, held)), None)
    old = row.printing.card
    played = [other.printing.card for other in (row, *others) if other.role == Role.DECK]
    colours = colour_string("".join(card.colours + card.produces * card.is_basic for card in played or [old]))
    near = Q(mana_value__range=(old.mana_value - 1, old.mana_value + 1)) if old.types else Q()
    kinds = _SPELL & pool.within(colours) & near & (_CREATURE if old.is_creature else ~_CREATURE)
    cards = supply.cards(kinds & ~Q(pk__in=held), theme.suits)
    if row.role != Role.DECK and old.is_creature:
        cards = list(filter(adversaries.can_stand, cards))
    ranking = adversaries.rank(cards, theme, colours, level, supply.rng)
    if not ranking:
        return None
    card = ranking[0][1]
    return Pick(pool.printings_of([card])[card.id], card.copies(row.quantity))
