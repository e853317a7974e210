"""A scenario as a file: what was prepared, never what happened in play. See docs/formats.md."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django import forms

from campaigns.models import Campaign
from cards import portable
from cards.models import Printing
from scenarios.prep import kinds
from scenarios.prep.models import Item, ItemCard, Scenario
from scenarios.prep.queries.files import ItemData, ScenarioData, dump
from shops.actions import files
from tables import archives
from tables.audience import MJ_ONLY
from tables.journal import Recorder, action
from tables.models import Picture

FORMAT = "arpenteur.scenario"
MOST_ITEMS = 2000
MOST_SHOPS = 100


class _CardData(forms.Form):
    printing = forms.CharField()
    role = forms.ChoiceField(choices=ItemCard.Role.choices)
    quantity = forms.IntegerField(min_value=1, max_value=100_000)
    turns = forms.IntegerField(min_value=0, max_value=99)


@action("prep.import")
def load(rec: Recorder, *, campaign: Campaign, body: dict[str, Any], scenario_id: UUID) -> None:
    printings = portable.load(body, campaign.mj)
    scenario = _create(rec, campaign, body, printings, scenario_id)
    for shop in archives.records(body, "shops", MOST_SHOPS):
        scenario.shops.add(files.load(rec, campaign, shop, printings))
    rec.say(f"Le scénario « {scenario.title} » est importé.", to=MJ_ONLY)


@action("prep.duplicate")
def duplicate(rec: Recorder, *, scenario: Scenario, scenario_id: UUID) -> None:
    """The copy uses the same shops, since a shop serves any number of scenarios."""
    body = {**dump(scenario), "title": f"{scenario.title[:110]} (copie)"}
    printings = Printing.objects.filter(pk__in=[card["id"] for card in body["cards"]])
    copy = _create(rec, scenario.campaign, body, {str(one.pk): one for one in printings}, scenario_id)
    copy.shops.set(scenario.shops.all())
    rec.say(f"Le scénario « {scenario.title} » est dupliqué.", to=MJ_ONLY)


def _create(
    rec: Recorder,
    campaign: Campaign,
    body: dict[str, Any],
    printings: Mapping[str, Printing],
    scenario_id: UUID,
) -> Scenario:
    fields = archives.checked(ScenarioData(body), "le scénario")
    scenario = rec.create(Scenario(pk=scenario_id, campaign=campaign, **fields))
    records = archives.records(body, "items", MOST_ITEMS)
    items = [
        Item(scenario=scenario, position=number, **archives.checked(ItemData(record), f"élément {number}"))
        for number, record in enumerate(records, start=1)
    ]
    stages = {number: item for number, item in enumerate(items) if item.kind in kinds.STAGES}
    cards = []
    for item, record in zip(items, records, strict=True):
        if (scene := record.get("scene")) is not None:
            if not isinstance(scene, int) or scene not in stages or item.kind not in kinds.IN_A_SCENE:
                raise archives.damaged(f"« {item.title} » cite une scène inconnue")
            item.scene_id = stages[scene].pk
        if record.get("picture"):
            item.picture = Picture.objects.create(table=rec.table, data=archives.picture(record["picture"]))
        for line in archives.records(record, "cards"):
            card = archives.checked(_CardData(line), f"une carte de « {item.title} »")
            if card["printing"] not in printings:
                raise archives.damaged(f"« {item.title} » cite une carte inconnue")
            cards.append(ItemCard(item=item, **{**card, "printing": printings[card["printing"]]}))
    Item.objects.bulk_create(items)
    ItemCard.objects.bulk_create(cards)
    return scenario
