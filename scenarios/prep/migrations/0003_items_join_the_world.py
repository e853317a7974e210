"""The PNJ and places of scenarios and shops become world entries. Campaign files of version 1 go through it too."""

from typing import Any
from uuid import UUID

from django.db import migrations

from rulebook.french import fold


def adopt(apps: Any, campaign_id: UUID) -> None:
    Entry, Meeting, EntryCard = (apps.get_model("world", name) for name in ("WorldEntry", "Meeting", "EntryCard"))
    Item, Shop, Contact = map(apps.get_model, ("prep.Item", "shops.Shop", "characters.Contact"))
    latest: dict[tuple[str, str], Any] = {}
    met = set()

    def make(kind: str, name: str, **fields: Any) -> Any:
        key = fold(name)
        latest[kind, key] = Entry._base_manager.create(
            campaign_id=campaign_id, kind=kind, name=name, folded=key, keys=[key], **fields
        )
        return latest[kind, key]

    def meet(entry: Any, **fields: Any) -> None:
        met.add(entry.pk)
        Meeting._base_manager.create(entry=entry, public=True, **fields)

    items = Item._base_manager.filter(scenario__campaign=campaign_id, kind__in=["npc", "place"], retired=False)
    items = items.filter(scenario__retired=False).select_related("scenario")
    entry_of = {}
    for item in items.order_by("-revealed", "scenario__started_at", "scenario__created_at", "position"):
        if not fold(item.title):
            continue
        entry = latest.get((item.kind, fold(item.title)))
        # Two secret versions stay apart, or revealing one would give the other away.
        if not entry or not (entry.pk in met or (entry.text, entry.picture_id) == (item.text, item.picture_id)):
            told = {name: getattr(item, name) for name in ("text", "notes", "picture_id")}
            entry = make(item.kind, item.title, plane=item.scenario.plane, **told)
            for card in item.cards.filter(role="figure"):
                EntryCard._base_manager.create(entry=entry, role="figure", printing_id=card.printing_id)
        entry_of[item.pk] = entry
        Item._base_manager.filter(pk=item.pk).update(entry=entry)
        if item.revealed:
            meet(entry, chapter=item.scenario_id, source=item.pk, at=item.scenario.started_at or item.created_at)
    for item in items.filter(kind="npc"):
        if item.pk in entry_of and item.scene_id in entry_of:
            Entry._base_manager.filter(pk=entry_of[item.pk].pk, parent=None).update(parent=entry_of[item.scene_id])

    for shop in Shop._base_manager.filter(campaign=campaign_id, retired=False).order_by("created_at"):
        found: dict[str, Any] = {}
        for column, kind, name in (("place", "place", shop.town), ("keeper_entry", "npc", shop.keeper)):
            if fold(name):
                entry = latest.get((kind, fold(name))) or make(kind, name, plane=shop.plane, parent=found.get("place"))
                found[column] = entry
                is_bare = not (entry.text or entry.picture_id)
                if shop.visited and not shop.customer_id and is_bare and entry.pk not in met:
                    meet(entry, at=shop.created_at)
        Shop._base_manager.filter(pk=shop.pk).update(**found)

    for contact in Contact._base_manager.filter(character__campaign=campaign_id):
        if (entry := latest.get(("npc", fold(contact.name)))) and entry.pk in met:
            Contact._base_manager.filter(pk=contact.pk).update(entry=entry)


def adopt_all(apps: Any, schema_editor: Any) -> None:
    for campaign_id in apps.get_model("campaigns.Campaign")._base_manager.values_list("pk", flat=True):
        adopt(apps, campaign_id)


class Migration(migrations.Migration):
    dependencies = [("prep", "0002_world"), ("shops", "0004_world"), ("characters", "0002_world")]

    operations = [migrations.RunPython(adopt_all, migrations.RunPython.noop)]
