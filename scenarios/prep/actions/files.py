"""A scenario as a file: what was prepared, never what happened in play. See docs/formats.md."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django import forms

from campaigns.models import Campaign
from cards import portable
from cards.models import Printing
from characters.models import Character
from rulebook import french
from scenarios.prep import kinds
from scenarios.prep.models import Item, ItemCard, Scenario
from scenarios.prep.queries.files import ItemData, ScenarioData, dump
from shops.actions import files
from tables import archives
from tables.audience import MJ_ONLY
from tables.journal import Recorder, action
from tables.models import Picture
from world.actions import files as world_files
from world.actions.entries import sketch
from world.models import WorldEntry
from world.queries.entries import named

FORMAT = "arpenteur.scenario"
MOST_ITEMS = 2000
MOST_SHOPS = 100


class _CardData(forms.Form):
    printing = forms.CharField()
    role = forms.ChoiceField(choices=ItemCard.Role.choices)
    quantity = forms.IntegerField(min_value=1, max_value=100_000)
    turns = forms.IntegerField(min_value=0, max_value=99)


@action("prep.import")
def load(
    rec: Recorder, *, campaign: Campaign, body: dict[str, Any], scenario_id: UUID, reuse: bool = True
) -> None:
    """With `reuse`, an entry of the campaign stands for the file's one of the same name."""
    printings = portable.load(body, campaign.mj)
    records = archives.records({"entries": [], **body}, "entries")
    found = world_files.load(rec, campaign, records, printings, reuse=reuse)
    scenario = _create(rec, campaign, body, printings, scenario_id, found)
    for item in scenario.items.filter(kind__in=WorldEntry.Kind.values):
        if item.entry:
            _keep_what_differs(item, records[found.index(item.entry)])
        elif french.fold(item.title):
            # A file of release 1.0.0 has no entries.
            told = {"text": item.text, "notes": item.notes, "picture_id": item.picture_id}
            item.entry = (
                reuse and named(campaign.pk, item.title, [item.kind], scenario.plane)
            ) or rec.create(sketch(campaign, item.kind, item.title, plane=scenario.plane, **told))
        item.save(update_fields=["entry", "text", "notes"])
    for shop in archives.records(body, "shops", MOST_SHOPS):
        scenario.shops.add(files.load(rec, campaign, shop, printings))
    rec.say(f"Le scénario « {scenario.title} » est importé.", to=MJ_ONLY)


def _keep_what_differs(item: Item, record: dict[str, Any]) -> None:
    """What the file says of a reused entry becomes particular to this scenario."""
    for name in ("text", "notes"):
        if (told := str(record.get(name) or "")) != getattr(item.entry, name):
            setattr(item, name, "\n\n".join(dict.fromkeys(filter(None, [told, getattr(item, name)]))))


@action("prep.duplicate")
def duplicate(rec: Recorder, *, scenario: Scenario, scenario_id: UUID) -> None:
    """The copy uses the same shops, since a shop serves any number of scenarios."""
    body = {**dump(scenario), "title": f"{scenario.title[:110]} (copie)"}
    printings = Printing.objects.filter(pk__in=[card["id"] for card in body["cards"]])
    copy = _create(rec, scenario.campaign, body, {str(one.pk): one for one in printings}, scenario_id)
    for made, model in zip(copy.items.all(), scenario.items.all(), strict=True):
        if model.entry_id or model.addressee_id:
            Item.objects.filter(pk=made.pk).update(entry=model.entry_id, addressee=model.addressee_id)
    copy.shops.set(scenario.shops.all())
    rec.say(f"Le scénario « {scenario.title} » est dupliqué.", to=MJ_ONLY)


def _create(
    rec: Recorder,
    campaign: Campaign,
    body: dict[str, Any],
    printings: Mapping[str, Printing],
    scenario_id: UUID,
    entries: list[WorldEntry] | None = None,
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
        if entries is not None and record.get("entry") is not None:
            allowed = kinds.ENTRY_KINDS.get(item.kind, [])
            item.entry = world_files.cited(entries, record["entry"], allowed, item.title)
        if record.get("picture"):
            item.picture = Picture.objects.create(table=rec.table, data=archives.picture(record["picture"]))
        for line in archives.records(record, "cards"):
            card = archives.checked(_CardData(line), f"une carte de « {item.title} »")
            if card["printing"] not in printings:
                raise archives.damaged(f"« {item.title} » cite une carte inconnue")
            cards.append(ItemCard(item=item, **{**card, "printing": printings[card["printing"]]}))
    _address(campaign, [item for item in items if item.addressee_name])
    Item.objects.bulk_create(items)
    ItemCard.objects.bulk_create(cards)
    return scenario


def _address(campaign: Campaign, items: list[Item]) -> None:
    """Each goes to the one character in play who bears its name. Failing that, the MJ will be asked."""
    party = campaign.characters.filter(status=Character.Status.ACTIVE)
    for item in items:
        if item.kind != Item.Kind.HANDOUT:
            raise archives.damaged(f"« {item.title} » a un destinataire, mais n’est pas un document")
        namesakes = [each for each in party if french.fold(each.name) == french.fold(item.addressee_name)]
        item.addressee = namesakes[0] if len(namesakes) == 1 else None
