from django.urls import reverse

from cards import basics
from scenarios.prep.models import Scenario
from shops.box.queries import shopping
from tests.support.cards import make_card, reprint
from tests.support.characters import give
from tests.support.shops import in_box, stock

LIST = reverse("shops:shopping")


def text(person, address):
    response = person.get(address, {"forme": "texte"})
    assert response["Content-Disposition"].startswith("attachment")
    return response.content.decode()


def test_the_list_holds_the_missing_copies_at_the_cheapest_price(cast, ysolde, shop):
    axe = make_card("Hache", name_en="Dune Axe", price=900)
    reprint(axe, "m21", price=105)
    stock(cast, shop, axe, 4)
    give(cast, ysolde, axe)
    give(cast, ysolde, basics.land("W"), 20)
    assert "aucune carte" in cast.mj.read(LIST)
    in_box(cast, axe, 2)
    assert "3\u00a0cartes, 3,15\u00a0€" in cast.mj.read(LIST)
    give(cast, ysolde, make_card("Totem <maison>", owner=cast.mj.user))
    page = cast.mj.read(LIST)
    assert ("environ 3,25\u00a0€" in page, "trouver&nbsp;: Totem &lt;maison&gt;" in page) == (True, True)
    assert text(cast.mj, LIST) == "3 Dune Axe\n1 Totem <maison>\n"
    assert text(cast.outsider, LIST) == ""
    assert cast.mj.get(LIST, {"forme": "pdf"}).status_code == 404


def test_a_scenario_lists_its_own_missing_cards(cast, ysolde, shop):
    scenario = Scenario.objects.create(campaign=cast.campaign, title="La Tour")
    scenario.shops.add(shop)
    axe = make_card("Hache", name_en="Dune Axe")
    stock(cast, shop, axe, 3)
    stock(cast, shop, basics.land("W"), 8)
    give(cast, ysolde, make_card("Hors du scénario"))
    address = reverse("prep:pull_list", args=[scenario.pk])
    assert text(cast.mj, address) == "3 Dune Axe\n"
    in_box(cast, axe, 3)
    assert (text(cast.mj, address), "Liste d’achats" in cast.mj.read(address)) == ("", False)
    give(cast, ysolde, axe, 2)
    assert (text(cast.mj, address), "Liste d’achats" in cast.mj.read(address)) == ("2 Dune Axe\n", True)
    assert cast.owner.get(address, {"forme": "cartons"}).status_code == 404


def test_stand_ins_are_one_a_copy_in_batches_and_bear_no_picture(cast, shop):
    axe = make_card("Hache", image="https://pictures.invalid/axe.jpg")
    in_box(cast, axe)
    stock(cast, shop, axe, shopping.AT_ONCE + 11)
    pages = [cast.mj.read(LIST, {"forme": "cartons", "lot": batch}) for batch in ("1", "2", "x")]
    assert [page.count("Ceci n’est pas une vraie carte") for page in pages] == [270, 10, 270]
    assert (pages[1].count('class="stand-in-sheet"'), "axe.jpg" in pages[1]) == (2, False)
