"""A scenario's items, arranged as the MJ reads them."""

from dataclasses import dataclass, field

from django.db.models import Prefetch

from rulebook import french
from rulebook.difficulty import Estimate
from scenarios.prep import kinds
from scenarios.prep.forms import DICE
from scenarios.prep.models import Item, ItemCard, Scenario


@dataclass
class Node:
    item: Item
    contents: list["Node"] = field(default_factory=list)
    estimate: Estimate | None = None  # A fight's, in the workshop.

    @property
    def icon(self) -> str:
        return kinds.SHAPES[self.item.kind].icon

    @property
    def label(self) -> str:
        if self.item.kind == Item.Kind.QUEST:
            return "Quête principale" if self.item.is_main else "Sous-quête"
        return self.item.get_kind_display()

    @property
    def facts(self) -> list[str]:
        return [*_setup(self.item), *_reward(self.item)]

    @property
    def cards(self) -> list[ItemCard]:
        roles = kinds.SHAPES[self.item.kind].roles
        return [card for role in roles for card in self.item.cards.all() if card.role == role]


@dataclass
class Outline:
    quests: list[Node]
    stages: list[Node]
    loose: list[Node]  # In no scene or place.

    @property
    def everything(self) -> list[Node]:
        staged = [node for stage in self.stages for node in (stage, *stage.contents)]
        return [*self.quests, *staged, *self.loose]


def with_cards() -> "Prefetch[str]":
    cards = ItemCard.objects.select_related("printing__card").order_by("printing__card__folded", "pk")
    return Prefetch("cards", cards)


def of(scenario: Scenario) -> Outline:
    nodes = [
        Node(item)
        for item in scenario.items.select_related("entry__merged_into").prefetch_related(with_cards())
    ]
    stages = {node.item.pk: node for node in nodes if node.item.kind in kinds.STAGES}
    quests = [node for node in nodes if node.item.kind == Item.Kind.QUEST]
    outline = Outline(sorted(quests, key=lambda node: not node.item.is_main), list(stages.values()), [])
    for node in nodes:
        if node.item.kind in kinds.IN_A_SCENE:
            stage = stages.get(node.item.scene_id) if node.item.scene_id else None
            (stage.contents if stage else outline.loose).append(node)
    return outline


def _setup(item: Item) -> list[str]:
    if item.kind == Item.Kind.TEST:
        threshold = [f"réussi d’office dès {item.threshold}"] if item.threshold is not None else []
        return [item.get_characteristic_display() or "caractéristique à choisir", DICE[item.die], *threshold]
    if item.kind != Item.Kind.FIGHT:
        return []
    in_play = _count(item, ItemCard.Role.LEADER, ItemCard.Role.PERMANENT)
    coming = _count(item, ItemCard.Role.REINFORCEMENT)
    flags = {
        french.count(in_play, "permanent"): in_play,
        french.count(coming, "renfort"): coming,
        f"deck de {_count(item, ItemCard.Role.DECK)}": _count(item, ItemCard.Role.DECK),
        "arpenteur"
        + ("" if _count(item, ItemCard.Role.PLANAR) else ", sans deck planaire"): item.enemy_planeswalker,
        "l’ennemi commence": item.enemy_starts,
        "à mort": item.to_the_death,
        "fuite impossible": not item.flight_allowed,
    }
    return [f"{item.enemy_life}{french.NBSP}PV", *(label for label, holds in flags.items() if holds)]


def _count(item: Item, *roles: str) -> int:
    return sum(card.quantity for card in item.cards.all() if card.role in roles)


def _reward(item: Item) -> list[str]:
    cards = _count(item, *kinds.REWARD_CARDS)
    parts = {
        french.gold(item.reward_gold): item.reward_gold,
        french.count(cards, "carte à gagner", "cartes à gagner"): cards,
        french.typeset(f"titre « {item.reward_title} »"): item.reward_title,
        f"1{french.NBSP}XP": item.reward_xp,
    }
    return [label for label, holds in parts.items() if holds]
