import gzip
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from cards import basics
from cards.models import Card, Printing
from cards.picks import Pick
from scenarios.prep.actions import items
from scenarios.prep.models import Item, ItemCard, Scenario
from scenarios.prep.queries import files
from shops.actions import shops
from shops.actions import stock as stock_actions
from shops.models import Shop
from tables import archives, pictures
from tables.journal import audit
from tables.models import Picture
from tests.support.cards import make_card
from tests.support.characters import arrange
from tests.support.pictures import png


@pytest.fixture
def scenario(cast):
    scenario = Scenario.objects.create(
        campaign=cast.campaign, title="La Tour", pitch="Un **début**", notes="Chut"
    )
    scene = Item.objects.create(scenario=scenario, kind="scene", title="Le pont", position=1)
    fight = Item.objects.create(
        scenario=scenario,
        kind="fight",
        title="Le troll",
        position=2,
        scene=scene,
        enemy_life=7,
        flight_allowed=False,
    )
    items.set_picture(scene, pictures.normalise(png()))
    troll = make_card("Troll", "{3}{G}", "Creature — Troll", owner=cast.mj.user)
    ItemCard.objects.create(item=fight, role="reinforcement", printing=troll, quantity=2, turns=4)
    stock = [Pick(make_card("Choc", "{R}", "Instant", price=15), 3), Pick(basics.land("R"), 9)]
    shop = arrange(cast, lambda rec: shops.found(rec, cast.campaign, name="Le Bazar", kind="free"))
    arrange(cast, lambda rec: stock_actions.shelve(rec, shop, stock))
    scenario.shops.add(shop)
    return scenario


def exported(cast, scenario):
    return cast.mj.get(reverse("prep:export", args=[scenario.pk])).content


def import_next_door(cast, data):
    url = reverse("prep:import", args=[cast.other_campaign.pk])
    return cast.outsider.post(url, {"file": SimpleUploadedFile("scenario.json", data)})


def by_name(scenario):
    """Its file, with card names in place of the ids, which differ between installations."""
    body = files.dump(scenario)
    text = json.dumps(body)
    for card in body["cards"]:
        text = text.replace(card["id"], card["name"]).replace(card["card"], card["name"])
    return json.loads(text)


@pytest.mark.parametrize(
    "saved",
    [bytes, gzip.compress, lambda data: b"\xef\xbb\xbf" + data, lambda data: data.decode().encode("utf-16")],
)
def test_a_scenario_arrives_whole_where_its_cards_are_unknown(cast, scenario, saved):
    data = exported(cast, scenario)
    choc = Printing.objects.get(card__name="Choc")
    unknown = data.replace(str(choc.pk).encode(), b"00000000-0000-4000-8000-000000000001").replace(
        str(choc.card_id).encode(), b"00000000-0000-4000-8000-000000000002"
    )
    assert import_next_door(cast, saved(unknown)).status_code == 200
    assert by_name(cast.other_campaign.scenarios.get()) == by_name(scenario)
    assert {card.name for card in cast.outsider.user.typed_cards.all()} == {"Troll", "Choc"}
    assert audit.differences() == []


def test_importing_twice_reuses_cards_from_the_catalogue_and_the_first_import(cast, scenario):
    for _ in range(2):
        import_next_door(cast, exported(cast, scenario))
    assert [card.name for card in cast.outsider.user.typed_cards.all()] == ["Troll"]


def test_a_duplicate_is_hidden_again_and_shares_the_shops(cast, scenario):
    arrange(cast, lambda rec: rec.set_all(list(scenario.items.all()), revealed=True))
    cast.mj.post(reverse("prep:duplicate", args=[scenario.pk]))
    copy = Scenario.objects.get(title="La Tour (copie)")
    assert by_name(copy) == {**by_name(scenario), "title": copy.title}
    assert not copy.items.filter(revealed=True).exists() and Shop.objects.count() == 1


def edited(change):
    def spoil(data):
        body = json.loads(data)
        change(body)
        return json.dumps(body).encode()

    return spoil


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda data: data[:-40], "incomplet"),
        (lambda data: png(), "pas un scénario"),
        (lambda data: b"[" * 100_000, "pas un scénario"),
        (edited(lambda body: body.update(version=3)), "plus récente"),
        (edited(lambda body: body.update(format="arpenteur.campaign")), "contient une campagne"),
        (edited(lambda body: body.update(title="a\0b")), "caractère interdit"),
        (edited(lambda body: body.update(items={})), "doit être une liste"),
        (edited(lambda body: body.update(cards=[])), "carte inconnue"),
        (edited(lambda body: body["items"][1].update(enemy_life=-1)), "enemy_life"),
        (edited(lambda body: body["items"][1].update(scene=1)), "scène inconnue"),
        (edited(lambda body: body["items"][0].update(picture="AAAA")), "image illisible"),
        (edited(lambda body: body["shops"][0]["stock"][0].update(price="cher")), "price"),
    ],
)
def test_a_wrong_file_is_refused_with_its_reason_and_creates_nothing(cast, scenario, spoil, reason):
    def counts():
        return [model._base_manager.count() for model in (Scenario, Item, Shop, Card, Picture)]

    before = counts()
    response = import_next_door(cast, spoil(exported(cast, scenario)))
    assert reason in response.json()["errors"]["file"][0]
    assert counts() == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_another_tool_is_read(encoding):
    text = '{"format": "arpenteur.scenario", "version": 1.0, "title": "Péage", "gold": 300.0}\r\n'
    body = archives.unpack("arpenteur.scenario", text.encode(encoding))
    assert (body["title"], str(body["gold"])) == ("Péage", "300")


def test_a_garbled_version_is_not_taken_for_a_later_one():
    with pytest.raises(archives.Unreadable, match="abîmé"):
        archives.unpack("arpenteur.scenario", b'{"format": "arpenteur.scenario", "version": "1"}')
