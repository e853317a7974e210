import pytest
from django.urls import reverse

from cards.picks import Pick
from characters.models import Copy
from rulebook.terms import Loyalty, Origin, Zone
from shops.actions import buying, shops
from shops.actions import stock as stock_actions
from tables.errors import Forceable, Refusal
from tables.journal import audit, undo
from tests.support.cards import make_card
from tests.support.characters import arrange, make_character, running_scenario
from tests.support.shops import make_shop, stock


def buy(person, line, key=None, **data):
    return person.post(reverse("shops:buy", args=[line.pk]), data, key=key)


def state(character, line):
    character.refresh_from_db()
    line.refresh_from_db()
    return character.gold, character.copies.count(), line.quantity


def test_one_request_sent_twice_buys_once(cast, ysolde, sabre):
    stock_actions.adjust(cast.mj.actor, stock=sabre, more=2)
    first, again = buy(cast.owner, sabre, key="tap"), buy(cast.owner, sabre, key="tap")
    assert first.json() == again.json()
    assert state(ysolde, sabre) == (350, 1, 2)
    buy(cast.owner, sabre, key="another-tap")
    assert state(ysolde, sabre) == (200, 2, 1)
    assert audit.differences() == []


def test_149_gold_cannot_buy_at_150_even_with_the_mj(cast, sabre):
    poor = make_character(cast, cast.owner, gold=149)
    assert buy(cast.owner, sabre).json()["refusal"] == "Il manque 1\u00a0PO à Ysolde."
    with pytest.raises(Refusal):
        buying.buy(cast.mj.forcing, stock=sabre, character=poor)
    assert state(poor, sabre) == (149, 0, 1)
    arrange(cast, lambda rec: rec.add(poor, "gold", 1))
    buy(cast.owner, sabre)
    assert state(poor, sabre) == (0, 1, 0)


def test_a_buyer_never_pays_a_price_they_did_not_see(cast, ysolde, sabre):
    stock_actions.adjust(cast.mj.actor, stock=sabre, price=200)
    assert "vient de changer" in buy(cast.owner, sabre, shown_price=150).json()["refusal"]
    assert state(ysolde, sabre) == (500, 0, 1)


def test_the_barda_costs_fifty_times_and_only_what_is_marked(cast, sabre):
    rich = make_character(cast, cast.owner, gold=7500)
    assert "ne s’achète pas pour le barda" in buy(cast.owner, sabre, barda="on").json()["refusal"]
    stock_actions.adjust(cast.mj.actor, stock=sabre, barda=True)
    buy(cast.owner, sabre, barda="on")
    assert state(rich, sabre) == (0, 1, 0)
    assert (rich.copies.get().zone, rich.copies.get().price) == (Zone.BARDA, 150)


def test_a_haggled_price_is_for_one_character(cast, ysolde, brann, shop, sabre):
    stock_actions.adjust(cast.mj.actor, stock=sabre, unlimited=True)
    cast.mj.post(reverse("shops:haggle", args=[sabre.pk]), {"character": ysolde.pk, "price": "0,97 €"})
    page = reverse("shops:shop", args=[shop.pk])
    assert "97\u00a0PO" in cast.owner.read(page)
    assert "97\u00a0PO" not in cast.teammate.read(page)
    buy(cast.owner, sabre, quantity=2)
    buy(cast.teammate, sabre, client=ysolde.pk)
    assert (state(ysolde, sabre), state(brann, sabre)) == ((306, 2, 1), (350, 1, 1))
    stock_actions.haggle(cast.mj.actor, stock=sabre, character=ysolde, price=None)
    assert "97\u00a0PO" not in cast.owner.read(page)


def test_a_closed_shop_stops_a_player_and_warns_the_mj(cast, ysolde, shop, sabre):
    shops.toggle(cast.mj.actor, shop=shop, is_open=False)
    assert "a fermé" in buy(cast.owner, sabre).json()["refusal"]
    with pytest.raises(Forceable):
        buying.buy(cast.mj.actor, stock=sabre, character=ysolde)
    cast.mj.post(reverse("shops:buy", args=[sabre.pk]), {"client": ysolde.pk}, force=True)
    assert state(ysolde, sabre) == (350, 1, 0)


@pytest.mark.parametrize("fields", [{"life": 0}, {"in_fight": True}, {"status": "draft"}])
def test_who_cannot_shop(cast, sabre, fields):
    character = make_character(cast, cast.owner, **fields)
    assert buy(cast.owner, sabre).status_code == 409
    assert state(character, sabre) == (500, 0, 1)


def test_purchases_are_undone_in_any_order(cast, ysolde, brann, sabre):
    stock_actions.adjust(cast.mj.actor, stock=sabre, more=1)
    first = buying.buy(cast.owner.actor, stock=sabre, character=ysolde)
    buying.buy(cast.teammate.actor, stock=sabre, character=brann)
    undo.undo(cast.owner.actor, entry=first)
    assert (state(ysolde, sabre), state(brann, sabre)) == ((500, 0, 1), (350, 1, 1))
    assert audit.differences() == []


def test_loyalty_follows_how_a_creature_was_bought(cast, ysolde):
    barracks = make_shop(cast, kind="barracks")
    buy(cast.owner, stock(cast, barracks, make_card("Recrue")))
    buy(cast.owner, stock(cast, barracks, make_card("Loup"), wild=True))
    assert set(Copy.objects.values_list("origin", "loyalty")) == {
        (Origin.HIRED, Loyalty.CONSCRIPT),
        (Origin.BOUGHT_WILD, Loyalty.DETACHED),
    }


def test_an_offer_is_for_one_character_between_scenarios(cast, ysolde, brann):
    offer = arrange(cast, lambda rec: shops.offer(rec, ysolde, [Pick(make_card(), 2)], "Le colporteur"))
    page, line = reverse("shops:shop", args=[offer.pk]), offer.stock.get()
    assert "Le colporteur" in cast.owner.read(reverse("banners", args=[cast.campaign.pk]))
    assert buy(cast.owner, line).status_code == 200
    assert (cast.teammate.get(page).status_code, buy(cast.teammate, line).status_code) == (404, 404)
    for route in ("banners", "shops:list", "campaigns:journal"):
        assert "colporteur" not in cast.teammate.read(reverse(route, args=[cast.campaign.pk]))
    running_scenario(cast, ysolde)
    assert (cast.owner.get(page).status_code, buy(cast.owner, line).status_code) == (404, 404)
