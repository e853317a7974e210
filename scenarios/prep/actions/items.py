"""Preparation is not game state: it is saved field by field, outside the journal."""

from collections.abc import Iterable
from uuid import UUID

from django.db import transaction
from django.db.models import Max, QuerySet

from campaigns.models import Campaign
from cards.models import Printing
from cards.picks import Pick
from scenarios.prep import kinds
from scenarios.prep.models import Item, ItemCard, Scenario
from tables.audience import EVERYONE, MJ_ONLY, Audience
from tables.journal import Recorder
from tables.journal.acting import lock
from tables.live import signals
from tables.models import Picture
from world.actions.entries import pick_or_add
from world.models import WorldEntry
from world.queries.entries import named

DEFAULT_TURNS = 3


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


@transaction.atomic
def add_cards(item: Item, role: str, picks: Iterable[Pick], *, batch: UUID) -> None:
    """`batch` is the gesture's id: the same batch twice adds its cards once."""
    lock(item.scenario.campaign_id)
    if ItemCard.objects.filter(pk=batch).exists():
        return
    turns = DEFAULT_TURNS if role == ItemCard.Role.REINFORCEMENT else 0
    rows = [
        ItemCard(item=item, role=role, printing=p.printing, quantity=p.quantity, turns=turns) for p in picks
    ]
    if not rows:
        return
    rows[0].pk = batch
    if role == ItemCard.Role.FIGURE:
        item.cards.filter(role=role).delete()
    elif role == ItemCard.Role.LEADER:
        item.cards.filter(role=role).update(role=ItemCard.Role.PERMANENT)
    ItemCard.objects.bulk_create(rows)
    changed(item.scenario)


@transaction.atomic
def set_card(item: Item, card_id: UUID, name: str, value: int) -> None:
    """Set a card's quantity, where 0 removes it, or its number of turns."""
    cards = item.cards.filter(pk=card_id)
    if name == "quantity" and not value:
        cards.delete()
    else:
        cards.update(**{name: value})
    changed(item.scenario)


def cards_of_campaign(campaign: Campaign) -> QuerySet[ItemCard]:
    return ItemCard.objects.filter(item__scenario__campaign=campaign, item__retired=False)


def link_cards(rec: Recorder, campaign: Campaign, card_id: UUID, target: Printing) -> None:
    cards_of_campaign(campaign).filter(printing__card=card_id).update(printing=target)
