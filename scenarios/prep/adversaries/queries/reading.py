"""An enemy as the MJ reads it, and the library."""

from dataclasses import dataclass
from random import Random
from typing import Any

from django.db.models import Prefetch, prefetch_related_objects

from campaigns.models import Campaign
from cards import decklist
from cards.picks import Pick
from rulebook import combat, french
from rulebook.difficulty import Estimate
from scenarios.prep.adversaries.queries import themes
from scenarios.prep.adversaries.queries.estimates import Gauge
from scenarios.prep.kinds import REWARD_CARDS, Role
from scenarios.prep.models import Adversary, AdversaryCard, Item, PreparedCard, Scenario
from shops.proposals.queries import shortfalls

_HAND = 7
_BEFORE = {Role.LEADER: "Chef", Role.PERMANENT: "En jeu au départ", Role.REINFORCEMENT: "Renforts"}
_AFTER = {Role.PLANAR: "Deck planaire", Role.REWARD: "Butin", Role.BARDA: "Butin pour le barda"}


@dataclass(frozen=True)
class Section:
    heading: str
    lines: list[tuple[PreparedCard, shortfalls.Shortfall | None]]

    @property
    def count(self) -> int:
        return sum(row.quantity for row, _ in self.lines)


@dataclass(frozen=True)
class Shelved:
    adversary: Adversary
    deck: decklist.Decklist
    estimate: Estimate


def rows_of(enemy: Item | Adversary) -> list[PreparedCard]:
    order = ("turns", "printing__card__mana_value", "printing__card__folded", "pk")
    cards = enemy.cards.model.objects.select_related("printing__card").order_by(*order)
    prefetch_related_objects([enemy], Prefetch("cards", cards))
    return list(enemy.cards.all())


def is_reserved(enemy: Item | Adversary) -> bool:
    """The box sets cards aside for a fight to come, and none for the library."""
    return isinstance(enemy, Item) and enemy.scenario.state != Scenario.State.FINISHED


def lacking(campaign: Campaign, enemy: Item | Adversary, rows: list[PreparedCard]) -> dict[Any, Any]:
    """By row id."""
    paid = isinstance(enemy, Item) and enemy.paid
    due = [row for row in rows if not (paid and row.role in REWARD_CARDS)]
    found = shortfalls.of(campaign.mj_id, due, counted=is_reserved(enemy))
    last = {row.printing_id: row.pk for row in due}
    return {last[printing_id]: shortfall for printing_id, shortfall in found.items()}


def _deck(rows: Any) -> list[Pick]:
    return [Pick(row.printing, row.quantity) for row in rows if row.role == Role.DECK]


def page(campaign: Campaign, enemy: Item | Adversary, deal: int) -> dict[str, Any]:
    rows = rows_of(enemy)
    short = lacking(campaign, enemy, rows)
    deck = decklist.read(_deck(rows))
    shelves = {pick.printing.card_id: group.heading for group in deck.groups for pick in group.picks}
    sections = {
        heading: Section(heading, [])
        for heading in (*_BEFORE.values(), *dict.fromkeys(shelves.values()), *_AFTER.values())
    }
    for row in rows:
        heading = (
            shelves[row.printing.card_id] if row.role == Role.DECK else (_BEFORE | _AFTER)[Role(row.role)]
        )
        sections[heading].lines.append((row, short.get(row.pk)))
    planar = sum(row.quantity for row in rows if row.role == Role.PLANAR)
    return {
        "sections": [section for section in sections.values() if section.lines],
        "decklist": deck,
        "hand": decklist.hand(_deck(rows), _HAND, Random(deal)),
        "missing": sum(shortfall.missing for shortfall in short.values()),
        "planes_lacking": max(0, combat.PURSUIT_PLANES - planar) if enemy.enemy_planeswalker else 0,
        "estimate": Gauge.facing(campaign, enemy).of(enemy),
        "understood": themes.read(campaign, enemy.theme, enemy.plane).told if enemy.theme else [],
    }


def library(campaign: Campaign) -> list[Shelved]:
    cards = Prefetch("cards", AdversaryCard.objects.select_related("printing__card"))
    found = campaign.adversaries.select_related("entry__merged_into").prefetch_related(cards)
    gauge = Gauge(campaign)
    return [
        Shelved(one, decklist.read(_deck(one.cards.all())), gauge.of(one))
        for one in sorted(found, key=lambda one: french.fold(one.title))
    ]
