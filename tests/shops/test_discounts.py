import pytest
from django.db.models import Q
from django.urls import reverse

from cards.actions import typed
from scenarios.prep.models import Scenario
from scenarios.prep.queries.files import dump
from shops.actions import buying, selling
from shops.actions import stock as stock_actions
from shops.proposals.queries import pool
from tests.support.cards import make_card
from tests.support.characters import give
from tests.support.ending import shown
from tests.support.play import fresh
from tests.support.shops import in_box, stock

ARMS = "Artefact : équipement"


def paid(cast, character, line):
    before = fresh(character).gold
    buying.buy(cast.mj.actor, stock=line, character=character)
    return before - fresh(character).gold


def test_a_discount_follows_the_price_and_covers_new_stock(cast, ysolde, brann, shop, sabre):
    stock_actions.scale(cast.mj.actor, shop=shop, percent=-10, character=ysolde)
    stock_actions.adjust(cast.mj.actor, stock=sabre, price=20, more=1)
    later = stock(cast, shop, make_card("Pique", "1", ARMS), price=100)
    assert [paid(cast, ysolde, sabre), paid(cast, brann, sabre), paid(cast, ysolde, later)] == [18, 20, 90]


def test_a_haggled_price_keeps_its_share(cast, ysolde, sabre):
    stock_actions.haggle(cast.mj.actor, stock=sabre, character=ysolde, price=135)
    stock_actions.adjust(cast.mj.actor, stock=sabre, price=20)
    assert paid(cast, ysolde, sabre) == 18


@pytest.mark.parametrize("how", ["discount", "haggle", "everyone"])
def test_no_shop_pays_more_than_it_charges(cast, ysolde, shop, how):
    line = stock(cast, shop, make_card("Heaume", "1", ARMS), 5, price=400)
    [earlier] = give(cast, ysolde, line.printing, price=400)
    if how == "haggle":
        stock_actions.haggle(cast.mj.actor, stock=line, character=ysolde, price=160)
    else:
        stock_actions.scale(
            cast.mj.actor, shop=shop, percent=-60, character=ysolde if how == "discount" else None
        )
    assert paid(cast, ysolde, line) == 160
    selling.sell(cast.owner.actor, shop=shop, character=ysolde, copy=earlier)
    assert fresh(ysolde).gold == 500


def test_the_buttons_show_what_the_quantity_costs(cast, ysolde, shop):
    line = stock(cast, shop, make_card("Gourde", "1", ARMS), 5, price=3, barda=True)
    page = shown(cast.owner, reverse("shops:article", args=[line.pk]) + "?quantity=2")
    assert "Acheter · 6 PO" in page and "Pour le barda · 300 PO" in page


def test_a_sale_whose_item_has_gone_has_no_banner(cast, ysolde, shop):
    [helm] = give(cast, ysolde, make_card("Heaume", "1", ARMS), zone="barda")
    selling.sell(cast.owner.actor, shop=shop, character=ysolde, copy=helm)
    banners = reverse("banners", args=[cast.campaign.pk])
    assert "veut vendre" in cast.mj.read(banners)
    cast.owner.post(reverse("characters:destroy_copy", args=[helm.pk]))
    assert "veut vendre" not in cast.mj.read(banners)


def test_a_played_scenario_exports_its_shops_as_prepared(cast, ysolde, shop, sabre):
    scenario = Scenario.objects.create(campaign=cast.campaign, title="Le Marché")
    scenario.shops.add(shop)
    prepared = dump(scenario)["shops"]
    buying.buy(cast.owner.actor, stock=sabre, character=ysolde)
    [pike] = give(cast, ysolde, make_card("Pique", "1", ARMS))
    selling.sell(cast.owner.actor, shop=shop, character=ysolde, copy=pike)
    assert dump(scenario)["shops"] == prepared


def test_cards_kept_by_name_in_the_box_or_a_shop_are_linked_later(cast, shop):
    by_name = typed.create(cast.mj.user, name="Foudre")
    lot, line = in_box(cast, by_name, 4), stock(cast, shop, by_name, 2, price=30)
    assert pool.candidates(cast.mj.user.pk, pool.Source.BOX, Q()) == []
    real, page = (
        make_card("Foudre", "R", "Éphémère"),
        reverse("characters:link_cards", args=[cast.campaign.pk]),
    )
    assert str(real.pk) in cast.mj.read(page)
    assert cast.mj.post(page, {f"card-{by_name.card_id}": real.pk}).status_code == 200
    lot.refresh_from_db()
    assert (lot.printing, fresh(line).retired) == (real, True)
    assert list(shop.stock.values_list("printing", "quantity", "price")) == [(real.pk, 2, 30)]
