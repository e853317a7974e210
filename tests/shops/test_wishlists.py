import html
import re

from django.urls import reverse

from characters.models import Writings
from shops.proposals.queries import stock
from tables import prose
from tests.support.cards import make_card

ARMS = "Artefact : équipement"


def wish(character, text):
    Writings.objects.filter(character=character).update(wishes=text)


def test_a_wishlist_is_read_by_its_player_and_the_mj_alone(cast, ysolde, brann, shop, sabre):
    address = reverse("characters:write", args=[ysolde.pk])
    typed = {"field": "wishes", "text": "Sabre de givre\n<b>un arc</b>", "version": prose.version("")}
    assert cast.teammate.post(address, typed).status_code == 404
    assert cast.owner.post(address, typed).status_code == 200
    sheet = reverse("characters:sheet", args=[ysolde.pk], query={"volet": "notes"})
    shelves, garnish = (reverse(f"shops:{name}", args=[shop.pk]) for name in ("shop", "garnish"))
    for person, page in ((cast.owner, sheet), (cast.mj, sheet), (cast.mj, shelves), (cast.mj, garnish)):
        assert "&lt;b&gt;un arc" in person.read(page)
    assert "Cherchée par Ysolde" in cast.mj.read(shelves)
    for page in (sheet, shelves, reverse("shops:article", args=[sabre.pk])):
        assert not re.search("un arc|Cherchée", cast.teammate.read(page))


def test_a_named_card_is_stocked_in_one_tap(cast, ysolde, shop):
    bow = make_card("Arc des bois", "1", ARMS)
    make_card("Arc du voisin", "1", ARMS, owner=cast.outsider.user)
    wish(ysolde, "2 arc des bois\nArc du voisin")
    shelves = reverse("shops:shop", args=[shop.pk])
    [choice] = re.findall(r'<button[^>]* name="cards" value="(.+?)"', cast.mj.read(shelves))
    cast.mj.post(reverse("shops:add_stock", args=[shop.pk]), {"cards": html.unescape(choice)})
    assert shop.stock.get().printing == bow
    assert cast.mj.read(shelves).count(">En rayon<") == 1


def test_garnishing_favours_wishes_even_among_more_cards_than_it_weighs(cast, ysolde, shop, monkeypatch):
    cards = [make_card(f"Arme {n}", "1", ARMS) for n in range(30)]
    monkeypatch.setattr(stock, "_MOST_WEIGHED", 3)
    wish(ysolde, "Arme 17")
    for seed in range(4):
        assert stock.propose(shop, source="catalogue", seed=seed, count=3)[0].printing == cards[17]
