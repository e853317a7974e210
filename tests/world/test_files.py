import json
from importlib import import_module

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile

from cards.picks import Pick
from characters.models import Contact
from scenarios.prep.models import Item, Scenario
from shops.models import Shop
from tables import pictures, prose
from tables.journal import audit
from tests.support.cards import make_card
from tests.support.lore import at, does, entry, knows
from tests.support.pictures import png
from world.actions import entries
from world.models import WorldEntry

adopt = import_module("scenarios.prep.migrations.0003_items_join_the_world").adopt


@pytest.fixture
def exported(cast, evening):
    orlo = entry(cast, "npc", "Orlo", text="Un marin.", parent="Le Port", max_life=9)
    entries.set_faction(orlo, "La Guilde", member=True)
    entries.set_picture(orlo, pictures.normalise(png()))
    entries.add_cards(orlo, "sleeve", [Pick(make_card("Choc", "R", "Éphémère"))])
    entry(cast, "npc", "Maëlle"), entry(cast, "npc", "Sans rapport")
    evening.item("npc", "Orlo", entry=orlo, notes="Il cherche [[Maëlle]].")
    return json.loads(cast.mj.get(at("prep:export", evening.scenario)).content)


def send(person, campaign, body, **data):
    return person.post(
        at("prep:import", campaign), {"file": SimpleUploadedFile("s.json", json.dumps(body).encode()), **data}
    )


def test_a_scenario_carries_its_entries(cast, exported):
    assert send(cast.outsider, cast.other_campaign, exported).status_code == 200
    world = {row.name: row for row in cast.other_campaign.world.all()}
    assert world.keys() == {"Orlo", "Le Port", "La Guilde", "Maëlle"}
    orlo = world["Orlo"]
    assert (orlo.parent, orlo.factions, orlo.max_life) == (world["Le Port"], [world["La Guilde"].pk], 9)
    assert (bool(orlo.picture_id), orlo.cards.count(), orlo.items.get().full_text) == (True, 1, "Un marin.")
    assert audit.differences() == []


@pytest.mark.parametrize(
    ("choice", "orlos", "text"), [("same", 1, "Un amiral.\n\nUn marin."), ("apart", 2, "Un marin.")]
)
def test_a_namesake_is_reused_or_set_apart_and_no_text_is_lost(cast, exported, choice, orlos, text):
    WorldEntry.objects.filter(name="Orlo").update(text="Un amiral.")
    send(cast.mj, cast.campaign, exported, namesakes=choice)
    assert cast.campaign.world.filter(name="Orlo").count() == orlos
    assert Item.objects.latest("created_at").full_text == text


@pytest.mark.parametrize(
    "spoil",
    [
        lambda body: body["entries"][0].update(parent=99),
        lambda body: body["entries"][0].update(parent=0),
        lambda body: body["entries"][0].update(factions="x"),
        lambda body: body["entries"][0].update(name=""),
        lambda body: body["items"][0].update(entry=-1),
        lambda body: body.update(entries={}),
    ],
)
def test_damaged_entries_are_refused(cast, exported, spoil):
    spoil(exported)
    assert "abîmé" in send(cast.outsider, cast.other_campaign, exported).json()["errors"]["file"][0]
    assert not cast.other_campaign.world.exists()


def test_what_was_written_before_the_world_becomes_entries(cast, evening):
    port = evening.item("place", "Le Port", text="Des quais.")
    first = evening.item("npc", "Orlo", text="Un marin.", notes="Il ment.", scene=port, revealed=True)
    later = Scenario.objects.create(campaign=cast.campaign, title="La suite")
    for title, text in (("orlo", "Un traître."), ("Maëlle", "Une voleuse."), ("Maëlle", "La reine.")):
        Item.objects.create(scenario=later, kind="npc", title=title, text=text)
    Shop.objects.create(campaign=cast.campaign, name="Forge", town="le port", keeper="Calfat", visited=True)
    Contact.objects.create(character=evening.ysolde, name="Orlo", plane="")
    adopt(apps, cast.campaign.pk)
    known = [(row.name, knows(cast.owner, row)) for row in cast.campaign.world.all()]
    assert known == [
        ("Calfat", True),
        ("Le Port", False),
        ("Maëlle", False),
        ("Maëlle", False),
        ("Orlo", True),
    ]
    orlo = Contact.objects.get().entry
    assert (orlo.parent, orlo.items.count()) == (Shop.objects.get().place, 2)
    assert "traître" not in cast.owner.read(orlo.url)
    does(cast.mj, "world:text", orlo, field="text", text="Un amiral.", version=prose.version("Un marin."))
    assert Item.objects.get(pk=first.pk).full_text == "Un amiral."
