"""A scenario's items, arranged for the MJ and for the party."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import F, Max, Q, QuerySet, Sum

from rulebook import french
from rulebook.terms import Characteristic
from rulebook.trials import Difficulty
from scenarios.play.actions.items import SETTINGS
from scenarios.play.models import Reveal
from scenarios.play.queries import rewards
from scenarios.prep.models import Item, ItemCard, Scenario
from tables.prepared import prepared

ICONS = {
    **{"quest": "flag", "scene": "mask", "place": "globe", "npc": "person"},
    **{"test": "die", "fight": "sword", "find": "bag", "handout": "scroll"},
}


@dataclass(frozen=True)
class Cue:
    """An item on the MJ's screen."""

    item: Item
    icon: str
    gist: str
    reward: str


@dataclass(frozen=True)
class Script:
    scenes: list[Item]
    party_at: Item | None
    scene: Item | None  # The one that the MJ is reading.
    contents: list[Cue]
    quests: list[Cue]
    loose: list[Cue]


@dataclass(frozen=True)
class Shown:
    """A revealed item, without the MJ's part."""

    pk: UUID
    kind: str
    title: str
    text: str
    picture_id: UUID | None
    done: bool
    is_main: bool
    shown_at: datetime | None

    @property
    def icon(self) -> str:
        return ICONS[self.kind]

    @property
    def label(self) -> str:
        return str(Item.Kind(self.kind).label)


@dataclass(frozen=True)
class Story:
    scene: Shown | None
    fresh: list[Shown]  # Revealed since that scene, latest first.
    quests: list[Shown]
    earlier: list[Shown]


@prepared
def _items(scenario_id: UUID) -> QuerySet[Any]:
    in_reward = Q(cards__role__in=[ItemCard.Role.REWARD, ItemCard.Role.BARDA])
    return (
        Item.objects.filter(scenario=scenario_id)
        .annotate(reward_cards=Sum("cards__quantity", filter=in_reward, default=0))
        .order_by("position", "created_at")
    )


def script(scenario: Scenario, reading: str, wounds: dict[UUID | None, int]) -> Script:
    items = _items(scenario.pk)
    scenes: list[Item] = [item for item in items if item.kind in SETTINGS]
    party_at = _party_at(scenes)
    scene = next((item for item in scenes if str(item.pk) == reading), party_at or next(iter(scenes), None))
    known = {item.pk for item in scenes}
    cues = [cue(item, item.reward_cards, wounds) for item in items if item.kind not in SETTINGS]
    others = [each for each in cues if each.item.kind != Item.Kind.QUEST]
    return Script(
        scenes,
        party_at,
        scene,
        contents=[each for each in others if scene and each.item.scene_id == scene.pk],
        quests=sorted((c for c in cues if c.item.kind == Item.Kind.QUEST), key=lambda c: not c.item.is_main),
        loose=[each for each in others if each.item.scene_id not in known],
    )


def _party_at(scenes: Sequence[Item]) -> Item | None:
    revealed = {item.pk: item for item in scenes if item.revealed}
    if len(revealed) > 1:
        latest = (
            Reveal.objects.filter(item__in=revealed).order_by("-created_at").values_list("item", flat=True)
        )
        if item_id := latest.first():
            return revealed[item_id]
    return next(reversed(revealed.values()), None)


def cue(item: Item, reward_cards: int, wounds: dict[UUID | None, int]) -> Cue:
    parts = []
    if item.kind == Item.Kind.TEST:
        parts = [
            Characteristic(item.characteristic).label if item.characteristic else "",
            str(Difficulty(item.die).dice or ""),
            "" if item.threshold is None else f"seuil {item.threshold}",
        ]
    elif item.kind == Item.Kind.FIGHT:
        dealt = wounds.get(item.pk)
        parts = [
            f"{item.enemy_life}{french.NBSP}PV",
            f"déjà {french.count(dealt, 'dégât')}" if dealt else "",
            "à mort" if item.to_the_death else "",
        ]
    return Cue(item, ICONS[item.kind], " · ".join(filter(None, parts)), rewards.summary(item, reward_cards))


def _revealed(scenario_id: UUID) -> QuerySet[Item, Any]:
    return (
        Item.objects.filter(scenario=scenario_id, revealed=True)
        .annotate(shown_at=Max("reveals__created_at", filter=Q(reveals__retired=False)))
        .order_by(F("shown_at").desc(nulls_last=True), "-position", "-created_at")
        .values(*Shown.__dataclass_fields__)
    )


def story(scenario: Scenario) -> Story:
    shown = [Shown(**row) for row in _revealed(scenario.pk)]
    quests = [item for item in reversed(shown) if item.kind == Item.Kind.QUEST]
    others = [item for item in shown if item.kind != Item.Kind.QUEST]
    at = next((index for index, item in enumerate(others) if item.kind in SETTINGS), len(others))
    return Story(
        scene=next(iter(others[at:]), None),
        fresh=others[:at],
        quests=sorted(quests, key=lambda quest: (quest.done, not quest.is_main)),
        earlier=others[at + 1 :],
    )
