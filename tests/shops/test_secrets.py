import re

from django.urls import reverse

from cards import intake
from shops.actions import buying, shops
from shops.actions import stock as stock_actions
from tables.journal import audit
from tests.support.cards import make_card
from tests.support.shops import make_shop, stock


def everything_read(person, cast, shop):
    page, street = reverse("shops:shop", args=[shop.pk]), reverse("shops:list", args=[cast.campaign.pk])
    urls = [page, f"{page}?q=e", f"{page}?vue=vendre", street, f"{street}?q=e", f"{street}?q=dague"]
    urls += [reverse(route, args=[cast.campaign.pk]) for route in ("banners", "campaigns:journal")]
    return [re.sub(r'name="csrf" content="\w+"', "", person.read(url)) for url in urls]


def test_hidden_stock_and_unopened_shops_change_nothing_for_a_player(cast, ysolde, shop, sabre, heard):
    before = everything_read(cast.owner, cast, shop)
    dagger = make_card("Dague de contrebande", "1", "Artefact : équipement", owner=cast.mj.user)
    hidden = stock(cast, shop, dagger, 3, hidden=True)
    stock_actions.adjust(cast.mj.actor, stock=hidden, price=77, more=1)
    stock_actions.haggle(cast.mj.actor, stock=hidden, character=ysolde, price=5)
    unopened = make_shop(cast, "Le Repaire", is_open=False)
    unseen = stock(cast, unopened, dagger)
    type(shop).objects.update(notes="Le forgeron ment.")

    assert everything_read(cast.owner, cast, shop) == before
    assert heard(cast.owner) == set()
    assert not intake.scope_at(cast.owner.seat).cards().filter(typed_in=True).exists()
    assert cast.owner.get(reverse("shops:shop", args=[unopened.pk])).status_code == 404
    for line in (hidden, unseen):
        assert cast.owner.get(reverse("shops:article", args=[line.pk])).status_code == 404
        assert cast.owner.post(reverse("shops:buy", args=[line.pk])).status_code == 404

    cast.mj.post(reverse("shops:adjust", args=[hidden.pk]), {"hidden": "false"})
    assert sum("Dague de contrebande" in page for page in everything_read(cast.owner, cast, shop)) == 4
    assert f"shop:{shop.pk}" in heard(cast.owner)
    assert intake.scope_at(cast.owner.seat).cards().filter(typed_in=True).exists()


def test_a_closed_shop_shows_only_what_was_seen_there(cast, ysolde, shop, sabre):
    shops.toggle(cast.mj.actor, shop=shop, is_open=False)
    stock(cast, shop, make_card("Sabre de la prochaine fois"))
    found = cast.owner.read(reverse("shops:list", args=[cast.campaign.pk]), {"q": "SABRÉ"})
    assert "Sabre de givre" in found
    assert "prochaine" not in found


def test_a_purchase_is_private_but_refreshes_the_shelves(cast, ysolde, brann, shop, sabre, heard):
    buying.buy(cast.owner.actor, stock=sabre, character=ysolde)
    assert heard(cast.teammate) == {"stock", f"shop:{shop.pk}"}
    assert "achète" not in cast.teammate.read(reverse("campaigns:journal", args=[cast.campaign.pk]))


def test_a_stolen_card_stays_on_the_others_shelf_until_asked_for(cast, ysolde, brann, shop, sabre, heard):
    page = reverse("shops:shop", args=[shop.pk])
    before = everything_read(cast.teammate, cast, shop)
    cast.mj.post(reverse("shops:steal", args=[sabre.pk]), {"character": ysolde.pk})
    assert everything_read(cast.teammate, cast, shop) == before
    assert heard(cast.teammate) == set()
    assert "Épuisé" in cast.owner.read(page)
    assert "pas encore découvert" in cast.mj.read(page)
    assert ysolde.copies.get().secret

    order = reverse("shops:buy", args=[sabre.pk])
    assert "reste que 1" in cast.teammate.post(order, {"quantity": 2}).json()["refusal"]
    answer = cast.teammate.post(order).json()
    assert "disparu" in answer["toast"]
    assert "Ysolde" not in answer["toast"]
    assert "Épuisé" in cast.teammate.read(page)
    brann.refresh_from_db()
    assert (brann.gold, brann.copies.count()) == (500, 0)
    assert audit.differences() == []


def test_closing_the_shop_ends_the_illusion(cast, ysolde, brann, shop, sabre):
    buying.steal(cast.mj.actor, stock=sabre, character=ysolde)
    for is_open in (False, True):
        shops.toggle(cast.mj.actor, shop=shop, is_open=is_open)
    assert "Épuisé" in cast.teammate.read(reverse("shops:shop", args=[shop.pk]))


def test_the_back_room_is_the_mjs(cast, ysolde, shop, sabre):
    posts = [
        (name, shop) for name in ("toggle", "discard", "restore", "settings", "write", "add_stock", "scale")
    ]
    posts += [(name, sabre) for name in ("adjust", "remove", "haggle", "steal")]
    posts += [("new", cast.campaign), ("handover", cast.campaign), ("starter", ysolde), ("restock", shop)]
    for person in (cast.owner, cast.outsider):
        for name, row in posts:
            assert person.post(reverse(f"shops:{name}", args=[row.pk])).status_code == 404, name
        for name, row in [("export", shop), ("garnish_proposal", shop), ("line", sabre)]:
            assert person.get(reverse(f"shops:{name}", args=[row.pk])).status_code == 404, name
