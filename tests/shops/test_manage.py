import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from cards.picks import Pick
from scenarios.prep.models import Scenario
from shops.actions import buying, files
from shops.models import Shop
from shops.queries import files as file_queries
from tables.errors import Refusal
from tables.journal import audit
from tests.support.cards import make_card
from tests.support.characters import arrange, give, running_scenario
from tests.support.intake import posted
from tests.support.shops import make_shop, stock


def url(name, row):
    return reverse(f"shops:{name}", args=[row.pk])


def test_a_shop_is_created_once_for_a_scenario(cast):
    scenario = Scenario.objects.create(campaign=cast.campaign, title="La Tour", plane="Mon plan")
    new = f"{url('new', cast.campaign)}?scenario={scenario.pk}"
    assert '"Mon plan" selected' in cast.mj.read(new)
    for _ in range(2):
        assert "go" in cast.mj.post(new, {"kind": "dojo", "plane": "Mon plan"}, key="tap").json()
    assert list(scenario.shops.values_list("name", "buys", "is_open")) == [("Dojo", ["techniques"], False)]
    foreign = Scenario.objects.create(campaign=cast.other_campaign, title="Ailleurs")
    assert (
        cast.mj.post(f"{url('new', cast.campaign)}?scenario={foreign.pk}", {"kind": "dojo"}).status_code
        == 404
    )


def test_a_shop_takes_its_scenarios_plan_as_the_cards_spell_it(cast):
    scenario = Scenario.objects.create(campaign=cast.campaign, title="La Tour", plane="ravnica ")
    assert '"Ravnica" selected' in cast.mj.read(f"{url('new', cast.campaign)}?scenario={scenario.pk}")


def test_a_shop_is_improvised_in_one_gesture(cast, ysolde):
    scenario = running_scenario(cast, ysolde)
    make_card("Faucon gris", "W", "Creature — Bird")
    make_card("Loup gris", "G", "Creature — Wolf")
    cast.mj.post(
        f"{url('new', cast.campaign)}?ouvrir=1", {"kind": "aviary", "garnish": "on", "is_open": "on"}
    )
    shop = scenario.shops.get(is_open=True)
    assert [line.printing.card.name for line in shop.stock.all()] == ["Faucon gris"]
    assert audit.differences() == []


def test_prices_come_from_the_list_the_catalogue_or_an_estimate(cast, shop):
    known, rare = make_card("Cotée", price=42), make_card("Inconnue", rarity="rare", plane="Theros")
    listed = Pick(make_card("Listée", price=1), 2, extra={"price": "33"})
    cast.mj.post(url("add_stock", shop), {"cards": posted(known, rare, listed)})
    cast.mj.post(url("add_stock", shop), {"cards": posted((known, 2))})
    assert set(shop.stock.values_list("printing__card__name", "quantity", "price", "estimated")) == {
        ("Cotée", 3, 42, False),
        ("Inconnue", 1, 100, True),
        ("Listée", 2, 33, False),
    }
    assert "1\u00a0carte vient d’un autre plan" in cast.mj.read(url("shop", shop))
    assert "1 d’un autre plan" in cast.mj.read(url("list", cast.campaign))
    assert "Prix estimé" in cast.owner.read(url("shop", shop))
    assert "2;Listée;" in cast.mj.read(url("export", shop), {"format": "csv"})


@pytest.mark.parametrize("price", ["", "cher", "-3", "99999999999"])
def test_a_bad_price_changes_nothing(cast, sabre, price):
    assert "price" in cast.mj.post(url("adjust", sabre), {"price": price}).json()["errors"]
    sabre.refresh_from_db()
    assert sabre.price == 150


def test_scaling_restocking_and_removing(cast, ysolde, brann, shop, sabre):
    cast.mj.post(url("scale", shop), {"percent": "+10"})
    cast.mj.post(url("scale", shop), {"percent": "−20 %", "character": ysolde.pk})
    buying.buy(cast.owner.actor, stock=sabre, character=ysolde)
    assert (sabre.price, sabre.quantity, ysolde.gold) == (165, 0, 500 - 132)
    cast.mj.post(url("restock", shop))
    assert shop.stock.get().quantity == 1
    assert "Rien ne manque" in cast.mj.post(url("restock", shop)).json()["refusal"]
    assert "Ysolde la paie 132" in cast.mj.read(url("line", sabre))
    assert [cast.mj.post(url("remove", sabre), key="tap").status_code for _ in range(2)] == [200, 200]
    assert not shop.stock.exists()
    assert audit.differences() == []


def test_what_a_shop_buys_back_follows_its_kind(cast, shop):
    assert "Ce qu’elle rachète" in cast.mj.read(url("settings", shop))
    cast.mj.post(url("settings", shop), {"name": "Le Nid", "kind": "aviary", "buys": ["arms"]})
    assert Shop.objects.values_list("name", "buys").get() == ("Le Nid", ["birds"])
    cast.mj.post(url("settings", shop), {"name": "Le Nid", "kind": "aviary"})
    assert Shop.objects.get().buys == []


def test_a_discarded_shop_closes_and_comes_back_with_its_stock(cast, ysolde, shop, sabre):
    cast.mj.post(url("discard", shop))
    assert cast.owner.get(url("shop", shop)).status_code == 404
    assert cast.owner.post(url("buy", sabre)).status_code == 404
    assert url("restore", shop) in cast.mj.read(url("list", cast.campaign))
    cast.mj.post(url("restore", shop))
    assert "Sabre de givre" in cast.mj.read(url("shop", shop))
    assert not Shop.objects.get().is_open


def test_pages_make_as_many_queries_whatever_they_list(cast, ysolde, shop, sabre):
    give(cast, ysolde, sabre.printing)
    page, street = url("shop", shop), f"{url('list', cast.campaign)}?q=sabre"
    visits = [(person, u) for person in (cast.mj, cast.owner) for u in (page, street, f"{page}?vue=vendre")]

    def counts():
        found = []
        for person, address in visits:
            with CaptureQueriesContext(connection) as queries:
                person.read(address)
            found.append(len(queries))
        return found

    counts()
    few = counts()
    for n in range(4):
        card = make_card(f"Sabre {n}", "1", "Artefact : équipement")
        stock(cast, shop, card)
        stock(cast, make_shop(cast, f"Échoppe {n}"), card)
        give(cast, ysolde, card)
    assert counts() == few


def test_a_shop_travels_as_data(cast, shop, sabre):
    stock(cast, shop, make_card("Dague"), 2, hidden=True, wild=True)
    data = json.loads(json.dumps(file_queries.dump(shop)))
    printings = {str(line.printing_id): line.printing for line in shop.stock.all()}
    copy = arrange(cast, lambda rec: files.load(rec, cast.campaign, data, printings))
    assert (file_queries.dump(copy), copy.is_open, len(data["stock"])) == (data, False, 2)
    line = data["stock"][0]
    for damage in (
        {"name": ""},
        {"kind": ["dojo"]},
        {"stock": None},
        {"stock": [3]},
        {"stock": [{**line, "quantity": -1}]},
        {"stock": [{**line, "printing": "unknown"}]},
    ):
        with pytest.raises(Refusal, match="Rien n’a été importé"):
            arrange(cast, lambda rec, bad=data | damage: files.load(rec, cast.campaign, bad, printings))
    assert Shop.objects.count() == 2
    assert audit.differences() == []


def test_estimated_prices_are_kept_in_one_gesture(cast, shop):
    line = stock(cast, shop, make_card("Vieille pique", "1", "Artifact", price=None))
    assert line.estimated
    cast.mj.post(reverse("shops:keep_estimates", args=[shop.pk]))
    assert shop.stock.values_list("price", "estimated").get() == (line.price, False)
    assert audit.differences() == []


@pytest.mark.parametrize("format", ["txt", "csv"])
def test_an_export_marks_hidden_stock_and_reads_back_the_same(cast, shop, format):
    both, rare = make_card("Dague"), make_card("Fiole")
    for card, quantity, hidden in ((both, 2, False), (both, 3, True), (rare, 1, True)):
        stock(cast, shop, card, quantity, hidden=hidden)
    text = cast.mj.read(url("export", shop), {"format": format})
    assert "Stock caché" in text
    file = SimpleUploadedFile(f"stock.{format}", text.encode())
    read = cast.mj.post(reverse("cards:intake_read", args=[cast.campaign.pk]), {"file": file}).json()
    assert read["notes"] == []
    rows = [{**row, "printing": row["card"]["id"]} for row in read["rows"]]
    twin = make_shop(cast)
    cast.mj.post(url("add_stock", twin), {"cards": json.dumps(rows)})
    assert set(twin.stock.values_list("printing", "quantity", "hidden")) == {
        (both.pk, 2, False),
        (both.pk, 3, True),
        (rare.pk, 1, True),
    }
