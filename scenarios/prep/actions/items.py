"""Preparation is not game state: it is saved field by field, outside the journal."""

from uuid import UUID

from django.db import transaction
from django.db.models import Max

from scenarios.prep import kinds
from scenarios.prep.models import Item, Scenario
from tables.audience import EVERYONE, MJ_ONLY, Audience
from tables.journal.acting import lock
from tables.live import signals
from tables.models import Picture
from world.actions.entries import pick_or_add
from world.models import WorldEntry
from world.queries.entries import named


def readers(row: Scenario | Item) -> Audience:
    """Who reads its title and its text for players."""
    if isinstance(row, Item):
        return row.audience
    return MJ_ONLY if row.state == Scenario.State.DRAFT else EVERYONE


def changed(scenario: Scenario, to: Audience = MJ_ONLY) -> None:
    signals.send(scenario.campaign_id, scenario.topics(), to=to)


@transaction.atomic
def add_item(*, scenario: Scenario, item_id: UUID, kind: str, title: str, scene: Item | None = None) -> Item:
    """A PNJ or a place comes from the world, or joins it. So does a scene that bears a known place's name."""
    lock(scenario.campaign_id)
    if kind == Item.Kind.SCENE and named(scenario.campaign_id, title, [WorldEntry.Kind.PLACE]):
        kind = Item.Kind.PLACE
    entry = None
    if kind in WorldEntry.Kind.values:
        home = scene.entry if scene and kind == Item.Kind.NPC else None
        entry = pick_or_add(scenario.campaign, [kind], title, scenario.plane, parent=home)
    fields = {
        "kind": kind,
        "title": entry.name if entry else title,
        "entry": entry,
        "position": next_position(scenario),
        "scene": scene if kind in kinds.IN_A_SCENE else None,
        "is_main": kind == Item.Kind.QUEST and not scenario.items.filter(is_main=True).exists(),
    }
    if fields["is_main"]:
        Item.everything.filter(scenario=scenario).exclude(pk=item_id).update(is_main=False)
    changed(scenario)
    return Item.everything.get_or_create(pk=item_id, scenario=scenario, defaults=fields)[0]


def next_position(scenario: Scenario) -> int:
    return int(Item.everything.filter(scenario=scenario).aggregate(last=Max("position"))["last"] or 0) + 1


def follow_entry(entry: WorldEntry, name: str, former: object) -> None:
    own = Item.everything.filter(entry=entry, kind=entry.kind)
    if name == "name":
        own.update(title=entry.name)
    elif former and name in ("text", "notes", "picture"):
        own.filter(**{name: former}).update(**{name: None if name == "picture" else ""})


@transaction.atomic
def set_field(row: Scenario | Item, name: str, value: object) -> None:
    scenario = row.scenario if isinstance(row, Item) else row
    if isinstance(row, Item) and name == "entry":
        lock(scenario.campaign_id)
        value = pick_or_add(scenario.campaign, kinds.ENTRY_KINDS[row.kind], str(value), scenario.plane)
    if name == "is_main" and value:
        Item.everything.filter(scenario=scenario).update(is_main=False)
    type(row).objects.filter(pk=row.pk).update(**{name: value})
    changed(scenario, readers(row) if name in ("plane", "picture", "is_main") else MJ_ONLY)


@transaction.atomic
def set_picture(item: Item, data: bytes | None) -> None:
    picture = Picture.objects.create(table_id=item.scenario.campaign_id, data=data) if data else None
    set_field(item, "picture", picture)


@transaction.atomic
def move(item: Item, step: int) -> None:
    """Swap with the previous or the next of those that it is listed with."""
    lock(item.scenario.campaign_id)
    everything = list(item.scenario.items.all())
    listed = [other for other in everything if kinds.group(other) == kinds.group(item)]
    target = listed.index(item) + step
    if 0 <= target < len(listed):
        here, there = everything.index(item), everything.index(listed[target])
        everything[here], everything[there] = everything[there], everything[here]
        for position, other in enumerate(everything):
            other.position = position
        Item.objects.bulk_update(everything, ["position"])
        changed(item.scenario)
