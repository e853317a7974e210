from typing import Any
from uuid import UUID

from django import forms

from cards import portable
from scenarios.prep.forms import SettingsForm
from scenarios.prep.models import Item, Scenario
from shops.queries import files
from tables import archives, prose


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


def dump(scenario: Scenario) -> dict[str, Any]:
    items = list(scenario.items.select_related("picture").prefetch_related("cards"))
    index: dict[UUID | None, int] = {item.pk: number for number, item in enumerate(items)}
    records = [
        {
            **{name: getattr(item, name) for name in ItemData.base_fields},
            "scene": index.get(item.scene_id),
            "picture": archives.encode_bytes(item.picture.data) if item.picture else None,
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
    used = [line for one in records for line in one["cards"]] + [line for s in shops for line in s["stock"]]
    return {
        **{name: getattr(scenario, name) for name in ScenarioData.base_fields},
        "items": records,
        "shops": shops,
        "cards": portable.dump(line["printing"] for line in used),
    }
