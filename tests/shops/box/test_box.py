from django.urls import reverse

from campaigns.actions import found
from cards import basics
from cards.picks import Pick
from characters.actions import holdings
from characters.models import Copy
from rulebook.terms import Origin
from scenarios.prep.models import Item, ItemCard, Scenario
from scenarios.prep.queries import pull_list
from shops.actions import buying
from shops.box.queries import handover, inventory, locations
from shops.models import BoxCard
from tables.journal import audit
from tests.support.cards import make_card, reprint
from tests.support.characters import arrange, give
from tests.support.intake import posted
from tests.support.shops import in_box, stock

BOX = reverse("shops:box")


def reserve(cast, printing, quantity):
    scenario = Scenario.objects.create(campaign=cast.campaign, title="La Tour")
    item = Item.objects.create(scenario=scenario, kind="find", title="Le coffre")
    ItemCard.objects.create(item=item, role="reward", printing=printing, quantity=quantity)
    return scenario, item


def test_a_list_is_added_once_and_can_be_taken_back(cast):
    cards = posted((make_card("Choc"), 4), Pick(make_card("Exil"), 2, extra={"place": "Classeur"}))
    for _ in range(2):
        cast.mj.post(reverse("shops:box_add"), {"cards": cards, "place": "Tiroir"}, key="tap")
    assert inventory.places(cast.mj.user.pk) == {"Classeur": 2, "Tiroir": 4}
    in_drawer = cast.mj.read(BOX, {"rangement": "Tiroir"})
    assert (">Choc<" in in_drawer, ">Exil<" in in_drawer) == (True, False)
    assert ";Classeur;" in cast.mj.read(reverse("shops:box_export"))
    basket, batch = reverse("shops:box_wastebasket"), BoxCard.objects.first().batch
    cast.outsider.post(basket, {"batch": batch, "discard": "1"})
    assert ">Choc<" in cast.mj.read(BOX)
    assert ">Choc<" not in cast.outsider.read(BOX)
    cast.mj.post(basket, {"batch": batch, "discard": "1"})
    assert inventory.places(cast.mj.user.pk) == {}
    assert "Restaurer" in cast.mj.read(basket)
    cast.mj.post(basket, {"batch": batch})
    assert sum(inventory.places(cast.mj.user.pk).values()) == 6
    assert cast.owner.get(BOX).status_code == 404


def test_two_screens_editing_a_lot_lose_nothing(cast):
    lot = in_box(cast, make_card(), 4, "Tiroir")
    address, read = reverse("shops:box_card", args=[lot.pk]), {"read_quantity": 4, "read_place": "Tiroir"}
    assert "Tiroir" in cast.mj.read(address)
    cast.mj.post(address, {**read, "quantity": 5, "place": "Tiroir"})
    cast.mj.post(address, {**read, "quantity": 4, "place": "Classeur"})
    conflict = cast.mj.post(address, {**read, "quantity": 9, "place": "Tiroir"})
    assert "5" in conflict.json()["errors"]["quantity"][0]
    assert BoxCard.objects.values_list("quantity", "place").get() == (5, "Classeur")
    assert cast.outsider.post(address, {"discard": "1"}).status_code == 404
    cast.mj.post(address, {"discard": "1"})
    assert BoxCard.objects.get().discarded


def test_the_box_knows_where_copies_are_and_what_is_over_promised(cast, ysolde, shop):
    owner, choc = cast.mj.user.pk, make_card("Choc")
    line = stock(cast, shop, reprint(choc, "old"), 2)
    give(cast, ysolde, choc)
    give(cast, ysolde, basics.land("R"), 20)
    _, item = reserve(cast, choc, 3)
    assert locations.shortages(owner) == {}
    in_box(cast, choc, 4)
    buying.buy(cast.owner.actor, stock=line, character=ysolde)
    assert locations.shortages(owner) == {choc.card_id: 2}
    page = cast.mj.read(BOX, {"vue": "manquantes"})
    for text in ("2 chez Ysolde", "1 en rayon à", "3 en réserve pour", "Il en manque 2"):
        assert text in page
    assert "Il t’en manque 1" in cast.mj.read(reverse("shops:shop", args=[shop.pk]))
    arrange(cast, lambda rec: rec.set(item, paid=True))
    assert locations.shortages(owner) == {}
    assert BoxCard.objects.get().quantity == 4


def test_the_box_names_campaigns_only_when_there_are_several(cast, ysolde):
    choc = make_card("Choc")
    give(cast, ysolde, choc)
    in_box(cast, choc)
    page = cast.mj.read(BOX)
    assert cast.campaign.name not in page
    assert reverse("shops:list", args=[cast.campaign.pk]) in cast.mj.read(
        reverse("campaign_box", args=[cast.campaign.pk])
    )
    found(mj=cast.mj.user, name="Une deuxième table")
    assert f"1 chez Ysolde · {cast.campaign.name}" in cast.mj.read(BOX)


def test_the_box_is_read_a_page_at_a_time(cast, monkeypatch, django_assert_max_num_queries):
    monkeypatch.setattr(inventory, "PAGE_SIZE", 20)
    for n in range(21):
        in_box(cast, make_card(f"Carte {n:02}"))
    assert "Carte 20" in cast.mj.read(BOX, {"page": 2})
    with django_assert_max_num_queries(16):
        assert "Carte 20" not in cast.mj.read(BOX)
    for nonsense in ("3", "0", "-1", "deux", "9" * 30):
        assert "Carte 00" in cast.mj.read(BOX, {"page": nonsense})


def test_a_card_stored_in_many_places_shows_a_few_then_all(cast):
    choc = make_card("Choc")
    in_box(cast, make_card("Exil"))
    for letter in "ABCDEF":
        in_box(cast, choc, 2, f"Tiroir {letter}")

    def shown(**query):
        entry = cast.mj.get(BOX, query).context["entries"][0]
        return "".join(lot.place[-1] for lot in entry.lots), entry.other_lots, entry.owned

    assert shown() == ("ABCD", 2, 12)
    assert shown(carte=choc.card_id) == ("ABCDEF", 0, 12)
    assert shown(rangement="Tiroir F")[0][0] == "F"
    assert f"?carte={choc.card_id}" in cast.mj.read(BOX)


def test_the_pull_list_follows_storage_places(cast, shop, sabre):
    choc = make_card("Choc")
    scenario, _ = reserve(cast, choc, 3)
    scenario.shops.add(shop)
    stock(cast, shop, choc, 2)
    stock(cast, shop, make_card("Dague secrète"), hidden=True)

    def pulls():
        found = pull_list.by_place(scenario, shop.stock.all())
        return [(place, [(p.quantity, p.printing.card.name) for p in rows]) for place, rows in found]

    assert pulls() == [(pull_list.NO_BOX, [(5, "Choc"), (1, "Dague secrète"), (1, "Sabre de givre")])]
    in_box(cast, choc, 3, "Tiroir")
    in_box(cast, choc, 1, "Étagère")
    in_box(cast, sabre.printing, 8, "Tiroir")
    assert pulls() == [
        ("Étagère", [(1, "Choc")]),
        ("Tiroir", [(3, "Choc"), (1, "Sabre de givre")]),
        (pull_list.MISSING, [(1, "Choc"), (1, "Dague secrète")]),
    ]
    address = reverse("prep:pull_list", args=[scenario.pk])
    prices = cast.mj.read(address).partition("price-list")[2]
    assert ("150\u00a0PO" in prices, "Dague secrète" in prices) == (True, False)
    assert cast.owner.get(address).status_code == 404


def test_cards_are_handed_over_and_taken_back_without_a_box(cast, ysolde, brann):
    address = reverse("shops:handover", args=[cast.campaign.pk])
    sold, traded = copies = give(cast, ysolde, make_card("Choc"), 2)

    def errands():
        return [
            (errand.character.name, way, len(move.copies), move.why, move.detail)
            for evening in handover.evenings(cast.campaign)
            for errand in evening.errands
            for way in ("give", "take")
            for move in getattr(errand, way)
        ]

    assert errands() == [("Ysolde", "give", 2, Origin.GIFT.label, "")]
    tick = {"to": ysolde.pk, "copies": " ".join(str(copy.pk) for copy in copies)}
    cast.mj.post(address, tick)
    cast.mj.post(address, tick)
    assert errands() == []
    cast.mj.post(address, {"revert": "1"})
    assert errands() == [("Ysolde", "give", 2, Origin.GIFT.label, "")]
    cast.mj.post(address, tick)
    arrange(cast, lambda rec: holdings.take(rec, ysolde, [sold], Copy.Fate.SOLD))
    arrange(cast, lambda rec: holdings.transfer(rec, ysolde, brann, [traded]))
    assert errands() == [
        ("Ysolde", "take", 1, "Vendue", ""),
        ("Brann", "give", 1, "Passée d’un joueur à l’autre", "Des mains d’Ysolde"),
    ]
    assert "À reprendre</h4>" in cast.mj.read(address)
    cast.mj.post(address, {"copies": sold.pk})
    assert len(errands()) == 1
    assert audit.differences() == []
