import pytest
from django.urls import reverse

from cards.picks import Pick
from characters.actions import holdings
from characters.collection.actions import decks
from characters.models import Copy
from rulebook.terms import Zone
from shops.actions import buying, shops, stock
from shops.models import BardaSale
from shops.queries import customer
from tables.journal import audit
from tests.support.cards import make_card
from tests.support.characters import arrange, give, make_deck
from tests.support.shops import make_shop

ARMS = "Artefact : équipement"


def address(shop, copy):
    return reverse("shops:sell", args=[shop.pk, copy.pk])


def gold(character):
    character.refresh_from_db()
    return character.gold


def test_a_sale_pays_half_rounded_down_once_and_stocks_the_card(cast, ysolde, shop):
    [copy] = give(cast, ysolde, make_card("Pique", "1", ARMS, price=15))
    first, again = (cast.owner.post(address(shop, copy), key="tap") for _ in range(2))
    assert first.json() == again.json()
    assert cast.owner.post(address(shop, copy)).status_code == 404
    assert gold(ysolde) == 507
    assert list(shop.stock.values_list("printing", "quantity", "price")) == [(copy.printing_id, 1, 15)]
    assert Copy.everything.get().fate == Copy.Fate.SOLD
    assert audit.differences() == []


def test_a_card_keeps_the_price_of_its_shelf(cast, ysolde, shop, sabre):
    buying.buy(cast.owner.actor, stock=sabre, character=ysolde)
    type(sabre.printing).objects.update(price=9000)
    cast.owner.post(address(make_shop(cast, "Ailleurs"), ysolde.copies.get()))
    assert gold(ysolde) == 500 - 150 + 75


def test_only_the_mj_names_another_sum(cast, ysolde, shop):
    [copy] = give(cast, ysolde, make_card("Pique", "1", ARMS, price=15))
    assert cast.owner.post(address(shop, copy), {"payment": "900"}).status_code == 409
    assert cast.teammate.post(address(shop, copy)).status_code == 404
    cast.mj.post(address(shop, copy), {"payment": "12"})
    assert gold(ysolde) == 512


@pytest.mark.parametrize(
    ("type_line", "fields", "reason"),
    [
        ("Créature : chien", {}, "ne rachète pas ce genre"),
        ("Plane — Ravnica", {}, "carte de plan"),
        (ARMS, {"lent": True}, "empruntée"),
        (ARMS, {"zone": Zone.ASIDE}, "mise de côté"),
        (ARMS, {"zone": Zone.BARDA, "barda_state": "left"}, "pas dans le barda"),
    ],
)
def test_what_a_shop_turns_down(cast, ysolde, brann, shop, type_line, fields, reason):
    fields = {"lender": brann} if "lent" in fields else fields
    [copy] = give(cast, ysolde, make_card("Chose", "1", type_line), **fields)
    assert reason in cast.owner.post(address(shop, copy)).json()["refusal"]
    assert gold(ysolde) == 500


def test_a_sale_never_feeds_or_prices_from_hidden_stock(cast, ysolde, shop):
    pique = make_card("Pique", "1", ARMS, price=16)
    stock.add_stock(cast.mj.actor, shop=shop, picks=[Pick(pique, 3, extra={"price": "800"})], hidden=True)
    cast.owner.post(address(shop, give(cast, ysolde, pique)[0]))
    assert set(shop.stock.values_list("hidden", "quantity", "price")) == {(True, 3, 800), (False, 1, 16)}


def test_the_mj_confirms_a_barda_sale_from_a_banner(cast, ysolde, shop):
    [helm] = give(cast, ysolde, make_card("Heaume", "2", ARMS, price=150), zone=Zone.BARDA)
    cast.owner.post(address(shop, helm))
    assert "attend déjà" in cast.owner.post(address(shop, helm)).json()["refusal"]
    sale = BardaSale.objects.get()
    accept = reverse("shops:accept_sale", args=[sale.pk])
    assert accept in cast.mj.read(reverse("banners", args=[cast.campaign.pk]))
    assert "Renoncer" in cast.owner.read(reverse("shops:barda_sale", args=[sale.pk]))
    assert (cast.owner.post(accept).status_code, gold(ysolde)) == (404, 500)
    assert [cast.mj.post(accept, key="tap").status_code for _ in range(2)] == [200, 200]
    assert (gold(ysolde), ysolde.copies.count(), BardaSale.objects.count()) == (5000, 0, 0)
    assert audit.differences() == []


def test_a_barda_sale_can_be_refused_and_lapses_at_closing(cast, ysolde, shop):
    [helm] = give(cast, ysolde, make_card("Heaume", "2", ARMS), zone=Zone.BARDA)
    cast.owner.post(address(shop, helm))
    cast.mj.post(reverse("shops:drop_sale", args=[BardaSale.objects.get().pk]))
    assert cast.owner.post(address(shop, helm)).status_code == 200
    shops.toggle(cast.mj.actor, shop=shop, is_open=False)
    assert (gold(ysolde), ysolde.copies.count(), BardaSale.objects.count()) == (500, 1, 0)


def test_the_preview_tells_what_a_deck_loses_and_spare_copies_go_first(cast, ysolde):
    bazaar = make_shop(cast)
    make_deck(cast, ysolde, in_skill=20, lands=20)
    listed = ysolde.copies.filter(in_skill=True).first()
    assert "39/40" in cast.owner.read(address(bazaar, listed))
    [spare] = give(cast, ysolde, listed.printing)
    row = customer.sellable(bazaar, ysolde)[0][0]
    assert (row.quote.copy, row.held, row.spare) == (spare, 21, 1)


def test_the_preview_tells_what_knowledge_is_lost(cast, ysolde, shop):
    copies = give(cast, ysolde, make_card("Pique", "1", ARMS, plane="Theros"), 5)
    assert "Theros" in cast.owner.read(address(shop, copies[0]))


def test_a_card_brought_back_to_a_deleted_deck_counts_as_spare(cast, ysolde):
    deck = make_deck(cast, ysolde, in_skill=1, lands=1)
    copies = give(cast, ysolde, make_card("Pique", "1", ARMS), decks=[deck.pk])
    shop = make_shop(cast, buys=["arms"])
    assert customer.sellable(shop, ysolde)[0][0].spare == 0
    arrange(cast, lambda rec: holdings.take(rec, ysolde, copies, Copy.Fate.SOLD))
    decks.delete(cast.owner.actor, deck=deck)
    arrange(cast, lambda rec: rec.restore(*copies))  # As an undo of release 1.0.0 could.
    assert customer.sellable(shop, ysolde)[0][0].spare == 1


def test_the_mj_is_told_whom_a_warning_addresses(cast, ysolde, shop):
    [helm] = give(cast, ysolde, make_card("Heaume", "2", ARMS), zone=Zone.BARDA, characteristic="luck")
    cast.owner.post(address(shop, helm))
    for page in (address(shop, helm), reverse("shops:barda_sale", args=[BardaSale.objects.get().pk])):
        assert "l’écran dit à Ysolde" in cast.mj.read(page)
        assert "l’écran dit" not in cast.owner.read(page)


def test_a_card_that_the_shop_refuses_shows_no_price(cast, ysolde, shop):
    give(cast, ysolde, make_card("Mirage", "R", "Éphémère", price=846))
    page = cast.owner.read(reverse("shops:shop", args=[shop.pk]), {"vue": "vendre"})
    refused = page.partition("Ce que la boutique ne reprend pas")[2]
    assert "Mirage" in refused and "423" not in refused
