from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django import forms

from campaigns import story
from cards import portable
from rulebook.difficulty import Level
from scenarios.prep.forms import SettingsForm
from scenarios.prep.models import Item, Scenario
from shops.queries import files
from tables import archives, prose
from tables.models import Picture
from world.models import WorldEntry
from world.queries import files as world_files


def _text(longest: int = prose.LONGEST) -> forms.CharField:
    return forms.CharField(max_length=longest, required=False, strip=False)


class ScenarioData(forms.Form):
    title = _text(120)
    plane = _text(60)
    pitch = _text()
    notes = _text()


class ItemData(SettingsForm):
    kind = forms.ChoiceField(choices=Item.Kind.choices)
    title = _text(120)
    text = _text()
    notes = _text()
    theme = _text(100)
    addressee_name = _text(120)
    strength = forms.TypedChoiceField(choices=Level.choices(), required=False, empty_value=Level.FAIR.value)


def _entries(scenario: Scenario, items: list[Item]) -> Iterator[WorldEntry]:
    """Those that it uses, and those that its texts link to."""
    yield from (item.entry for item in items if item.entry)
    for shop in scenario.shops.select_related("place", "keeper_entry"):
        yield from filter(None, (shop.place, shop.keeper_entry))
    texts = [scenario.pitch, scenario.notes, *(item.full_text + "\n" + item.full_notes for item in items)]
    yield from scenario.campaign.world.filter(keys__overlap=list(story.names_in(texts)))


def dump(scenario: Scenario) -> dict[str, Any]:
    items = list(scenario.items.select_related("entry__merged_into", "addressee").prefetch_related("cards"))
    entries, ranks = world_files.dump(_entries(scenario, items))
    pictures = Picture.objects.in_bulk([item.picture_id for item in items if item.picture_id])
    index: dict[UUID | None, int] = {item.pk: number for number, item in enumerate(items)}
    records = [
        {
            **{name: getattr(item, name) for name in ItemData.base_fields},
            "addressee_name": item.written_for,
            "scene": index.get(item.scene_id),
            "entry": ranks.get(item.entry.whole.pk) if item.entry else None,
            "picture": archives.encode_bytes(pictures[item.picture_id].data) if item.picture_id else None,
            "cards": sorted(
                (
                    {"printing": str(c.printing_id), "role": c.role, "quantity": c.quantity, "turns": c.turns}
                    for c in item.cards.all()
                ),
                key=str,
            ),
        }
        for item in items
    ]
    shops = [files.dump(shop) for shop in scenario.shops.all()]
    used = [line for one in (*records, *entries) for line in one["cards"]]
    used += [line for shop in shops for line in shop["stock"]]
    return {
        **{name: getattr(scenario, name) for name in ScenarioData.base_fields},
        "items": records,
        "entries": entries,
        "shops": shops,
        "cards": portable.dump(line["printing"] for line in used),
    }
