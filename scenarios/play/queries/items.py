"""A scenario's items, arranged for the MJ and for the party."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import F, Max, Q, QuerySet, Sum

from characters.models import Character
from rulebook import french
from rulebook.terms import Characteristic
from rulebook.trials import Difficulty
from scenarios.play.queries import rewards, whereabouts
from scenarios.prep import access
from scenarios.prep.kinds import REWARD_CARDS, STAGES
from scenarios.prep.models import Item, Scenario
from tables.models import Seat
from tables.prepared import prepared
from world.models import WorldEntry

ICONS = {
    **{"quest": "flag", "scene": "mask", "place": "globe", "npc": "person"},
    **{"test": "die", "fight": "sword", "find": "bag", "handout": "scroll"},
}


class Cue(NamedTuple):
    """An item on the MJ's screen, in plain values, which are drawn once."""

    pk: UUID
    kind: str
    title: str
    icon: str
    label: str
    gist: str
    reward: str
    is_main: bool
    revealed: bool
    seen_by_some: bool
    done: bool
    paid: bool
    confidential: bool
    needs_addressee: bool


class Step(NamedTuple):
    """A scene or a place in the MJ's outline."""

    pk: UUID
    title: str
    revealed: bool
    known: bool
    is_read: bool
    has_party: bool
    group: str  # Who is there, once they have split.


@dataclass(frozen=True)
class Script:
    steps: list[Step]
    places: list[WorldEntry]  # Where any of them is.
    scene: Item | None  # The one that the MJ is reading.
    contents: list[Cue]
    quests: list[Cue]
    loose: list[Cue]
    there: list[UUID]  # Who stands in that scene, once they have split.

    @property
    def step(self) -> Step:
        return next(step for step in self.steps if step.is_read)

    @property
    def before(self) -> Step | None:
        return next((step for step, following in pairwise(self.steps) if following.is_read), None)

    @property
    def after(self) -> Step | None:
        return next((following for step, following in pairwise(self.steps) if step.is_read), None)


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
    entry_id: UUID | None
    scenario_id: UUID

    @classmethod
    def of(cls, item: Item) -> "Shown":
        subject = item.subject.pk if item.subject else None
        told = (item.pk, item.kind, item.title, item.full_text, item.plate_id, item.done, item.is_main)
        return cls(*told, subject, item.scenario_id)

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
    in_reward = Q(cards__role__in=REWARD_CARDS)
    return (
        Item.objects.filter(scenario=scenario_id)
        .select_related("entry__merged_into")
        .defer("words", "entry__words", "entry__merged_into__words")
        .annotate(reward_cards=Sum("cards__quantity", filter=in_reward, default=0))
        .order_by("position", "created_at")
    )


def script(
    scenario: Scenario, reading: str, wounds: dict[UUID | None, int], here: Sequence[Character]
) -> Script:
    items = _items(scenario.pk)
    scenes: list[Item] = [item for item in items if item.kind in STAGES]
    known = {item.pk: item for item in scenes}
    places = whereabouts.of(scenario.pk, [each.pk for each in here])
    occupied = [known[pk] for pk in dict.fromkeys(move.item_id for move in places.values())]
    groups = {}
    if len(occupied) > 1 or 0 < len(places) < len(here):
        for item in occupied:
            there = [each.name for each in here if each.pk in places and places[each.pk].item_id == item.pk]
            groups[item.pk] = french.listing(there)
    latest = next(iter(occupied or [item for item in reversed(scenes) if item.revealed]), None)
    scene = next((item for item in scenes if str(item.pk) == reading), latest or next(iter(scenes), None))
    party_at = None if groups else latest
    cues = [(item, cue(item, item.reward_cards, wounds)) for item in items if item.kind not in STAGES]
    others = [(item.scene_id, each) for item, each in cues if each.kind != Item.Kind.QUEST]
    return Script(
        [_step(item, item is scene, item is party_at, groups.get(item.pk, "")) for item in scenes],
        [item.entry.whole for item in occupied if item.entry],
        scene,
        contents=[each for scene_id, each in others if scene and scene_id == scene.pk],
        quests=sorted((c for _, c in cues if c.kind == Item.Kind.QUEST), key=lambda c: not c.is_main),
        loose=[each for scene_id, each in others if scene_id not in known],
        there=[pk for pk, move in places.items() if groups and scene and move.item_id == scene.pk],
    )


def _step(item: Item, is_read: bool, has_party: bool, group: str) -> Step:
    known = item.revealed or bool(item.shown_to)
    return Step(item.pk, item.title, item.revealed, known, is_read, has_party, group)


def those_before(item: Item, here: Sequence[Character]) -> list[Character]:
    """Its addressee; or once the party has split, those who stand in its scene; or nobody in particular."""
    if item.is_confidential:
        return [item.addressee] if item.addressee else []
    places = whereabouts.of(item.scenario_id, [each.pk for each in here])
    there = [each for each in here if each.pk in places and places[each.pk].item_id == item.scene_id]
    return there if len(there) < len(here) else []


def cue(item: Item, reward_cards: int, wounds: dict[UUID | None, int]) -> Cue:
    parts = []
    if item.kind == Item.Kind.TEST:
        parts = [
            Characteristic(item.characteristic).label if item.characteristic else "",
            str(Difficulty(item.die).dice or ""),
            "" if item.threshold is None else f"seuil {item.threshold}",
        ]
    elif item.subject and item.subject.max_life:
        parts = [f"{item.subject.life}/{item.subject.max_life}{french.NBSP}PV"]
    elif item.kind == Item.Kind.FIGHT:
        dealt = wounds.get(item.pk)
        parts = [
            f"{item.enemy_life}{french.NBSP}PV",
            f"déjà {french.count(dealt, 'dégât')}" if dealt else "",
            "à mort" if item.to_the_death else "",
        ]
    return Cue(
        item.pk,
        item.kind,
        item.title,
        icon=ICONS[item.kind],
        label=str(Item.Kind(item.kind).label),
        gist=" · ".join(filter(None, parts)),
        reward=rewards.summary(item, reward_cards),
        is_main=item.is_main,
        revealed=item.revealed,
        seen_by_some=bool(item.shown_to),
        done=item.done,
        paid=item.paid,
        confidential=item.is_confidential,
        needs_addressee=item.is_confidential and not item.addressee_id,
    )


@prepared
def _shown(
    scenario_id: UUID, table_id: UUID, seat_id: UUID, is_mj: bool, character_id: UUID | None
) -> QuerySet[Item]:
    own = Q(reveals__characters=[]) | Q(reveals__characters__overlap=[character_id] if character_id else [])
    return (
        access.known_items(Seat(pk=seat_id, table_id=table_id, is_mj=is_mj))
        .filter(scenario=scenario_id)
        .select_related("entry__merged_into")
        .annotate(shown_at=Max("reveals__created_at", filter=own & Q(reveals__retired=False)))
        .order_by(F("shown_at").desc(nulls_last=True), "-position", "-created_at")
    )


def story(scenario: Scenario, reader: Seat, character_id: UUID | None) -> Story:
    items = _shown(scenario.pk, reader.table_id, reader.pk, reader.is_mj, character_id)
    shown = [Shown.of(item) for item in items]
    quests = [item for item in reversed(shown) if item.kind == Item.Kind.QUEST]
    others = [item for item in shown if item.kind != Item.Kind.QUEST]
    at = next((index for index, item in enumerate(others) if item.kind in STAGES), len(others))
    return Story(
        scene=next(iter(others[at:]), None),
        fresh=others[:at],
        quests=sorted(quests, key=lambda quest: (quest.done, not quest.is_main)),
        earlier=others[at + 1 :],
    )
