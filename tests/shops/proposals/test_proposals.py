import re

import pytest
from django.urls import reverse

from characters.queries import figures
from shops.proposals.queries import rewards, starter, stock
from tables.journal import audit
from tests.support.cards import make_card, reprint
from tests.support.characters import give, make_character
from tests.support.shops import in_box

ARMS = "Artefact : équipement"


def names(offers):
    return {offer.printing.card.name for offer in offers}


def test_garnishing_keeps_to_the_kind_the_plan_and_what_the_mj_may_use(cast, shop, sabre):
    make_card("Du plan", "1", ARMS, plane="Dominaria")
    reprint(make_card("Rééditée", "1", ARMS, plane="Theros"), "m21")
    make_card("Étrangère", "1", ARMS, plane="Theros")
    make_card("Légende", "1", "Artefact légendaire : équipement")
    make_card("À un autre MJ", "1", ARMS, owner=cast.outsider.user)
    make_card("Rare", "1", ARMS, rarity="rare")
    make_card("Loup", "G", "Créature : loup")
    offers = stock.propose(shop, source="catalogue", seed=1, plane="Dominaria", rarities=["common"])
    assert names(offers) == {"Du plan", "Rééditée"}
    assert {offer.printing.plane for offer in offers} == {"Dominaria", ""}


def test_the_box_offers_only_copies_that_are_free(cast, ysolde, shop):
    lent, spare = make_card("Prêtée", "1", ARMS), make_card("Libre", "1", ARMS)
    make_card("Pas à moi", "1", ARMS)
    for card, owned in ((lent, 2), (spare, 3)):
        in_box(cast, card, owned)
        give(cast, ysolde, card, 2)
    for seed in range(4):
        offers = stock.propose(shop, source="box", seed=seed)
        assert [(offer.printing, offer.line.quantity) for offer in offers] == [(spare, 1)]


def test_the_page_is_seeded_and_a_redraw_keeps_to_the_budget(cast, shop):
    cards = [make_card(f"Arme {n}", "1", ARMS, price=price) for n, price in enumerate([10, 10, 10, 500])]
    address = reverse("shops:garnish_proposal", args=[shop.pk])
    terms = {
        "source": "catalogue",
        "seed": 7,
        "sells": "arms",
        "rarities": "common",
        "count": 2,
        "budget": 60,
    }
    assert cast.mj.read(address, terms) == cast.mj.read(address, terms)
    assert "Coche au moins une rareté" in cast.mj.read(address, {**terms, "rarities": []})
    assert "Ce nombre est trop grand" in cast.mj.read(address, {**terms, "count": 9999})
    lines = {"1-printing": cards[0].pk, "1-quantity": 2, "2-printing": cards[1].pk, "2-quantity": 5}
    redrawn = cast.mj.read(address, {**terms, **lines, "ligne": 1})
    assert re.findall(r'name="1-(printing|quantity)" value="(.+?)"', redrawn) == [
        ("printing", str(cards[2].pk)),
        ("quantity", "1"),
    ]
    cast.mj.post(reverse("shops:garnish", args=[shop.pk]), {**lines, "1-quantity": 0})
    assert list(shop.stock.values_list("printing", "quantity")) == [(cards[1].pk, 5)]


def test_owed_cards_are_of_the_plan_the_rarity_and_the_colours(cast, ysolde):
    def owed(**terms):
        picks = rewards.cards(cast.mj.user, character=ysolde, source="catalogue", seed=1, **terms)
        return {pick.printing.card.name: pick.quantity for pick in picks}

    make_card("Écuyer", "W", "Créature : chevalier", plane="Theros")
    make_card("Paysan", "W", plane="Theros")
    make_card("Ours", "G", plane="Theros")
    make_card("Rare", "W", plane="Theros", rarity="rare")
    make_card("Étranger", "W", plane="Ravnica")
    assert owed(plane="Theros", rarity="common", count=3) == {"Écuyer": 2, "Paysan": 1}
    lands = owed(plane="Theros", rarity="basic", count=5)
    assert (set(lands), sum(lands.values())) == ({"Plaine", "Montagne"}, 5)


def sent(rows):
    data = {}
    for key, row in enumerate(rows):
        data |= {f"{key}-printing": row.printing.pk, f"{key}-quantity": row.quantity}
        data |= {f"{key}-in_skill": row.in_skill, f"{key}-characteristic": row.characteristic}
    return data


@pytest.fixture
def knights(cast):
    for n in range(9):
        make_card(f"Chevalier {n}", f"{n % 4}{'WR'[n % 2]}", "Créature : chevalier")
    for n in range(4):
        make_card(f"Frappe {n}", "1W", "Éphémère")


def test_a_starting_deck_arrives_legal_with_its_tags(cast, knights):
    draft = make_character(cast, cast.owner, status="submitted")
    rows, lacks = starter.propose(draft, source="catalogue", seed=3)
    address = reverse("shops:starter", args=[draft.pk])
    assert "déjà reçu" not in cast.mj.read(address)
    assert "go" in cast.mj.post(address, sent(rows)).json()
    assert "déjà reçu" in cast.mj.read(address)
    [status] = figures.deck_statuses([draft], cast.campaign.rules)[draft.pk]
    assert (status.legality.size, status.legality.legal, lacks) == (60, True, [])
    assert draft.copies.exclude(characteristic="").count() == 6
    assert set(draft.copies.values_list("loyalty", flat=True)) == {"A", ""}
    assert "déjà reçu" in cast.mj.post(address, sent(rows)).json()["refusal"]
    assert audit.differences() == []


def test_a_character_without_colours_is_sent_to_choose_them(cast):
    draft = make_character(cast, cast.owner, status="draft", colours="")
    page = cast.mj.read(reverse("shops:starter", args=[draft.pk]))
    assert reverse("characters:origins", args=[draft.pk]) in page


def test_a_line_of_the_deck_is_redrawn_in_kind(cast, ysolde, knights):
    old = starter.Row(make_card("Vieille botte", "1W", "Éphémère"), 2, True, "luck")
    make_card("Sortilège", "1W", "Éphémère")
    terms = {"source": "catalogue", "seed": 1, "ligne": 0, **sent([old])}
    line = cast.mj.read(reverse("shops:starter_proposal", args=[ysolde.pk]), terms)
    assert (">Frappe " in line, '"luck" selected' in line) == (True, True)


def test_a_deck_that_cannot_be_made_says_what_it_lacks(cast, ysolde):
    in_box(cast, make_card("Paysan", "W"), 2)
    rows, lacks = starter.propose(ysolde, source="box", seed=1)
    assert ["34" in lacks[0], "30" in lacks[1]] == [True, True]
    answer = cast.mj.post(reverse("shops:starter", args=[ysolde.pk]), sent(rows)).json()
    assert "pas légal" in answer["refusal"]
    assert not ysolde.copies.exists()
