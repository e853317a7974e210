"""Proposals for an MJ who keeps a box."""

import re
from collections import Counter
from html import unescape
from random import Random

import pytest
from django.db import transaction
from django.urls import reverse

from cards import basics
from cards.picks import Pick
from rulebook.terms import Zone
from scenarios.ending.models import Debt
from scenarios.ending.owed.actions import owe
from shops.box.queries import locations
from shops.models import Shop
from shops.proposals.queries import pool, rewards, shortfalls, starter, stock
from tables.journal import audit
from tests.support import shops
from tests.support.cards import make_card, reprint
from tests.support.characters import arrange, give, make_character
from tests.support.shops import in_box

ARMS = "Artefact : équipement"
GARNISH = {"source": "both", "seed": 1, "sells": "arms", "rarities": "common", "count": 2}


def fields(html):
    """What the page would send back."""
    return {name: unescape(value) for name, value in re.findall(r'name="(\d+-\w+)" value="(.*?)"', html)}


def listed(html, cards):
    sent, names = fields(html), {str(card.pk): card.card.name for card in cards}
    keys = [name.removesuffix("-printing") for name in sent if name.endswith("-printing")]
    return [(names[sent[f"{key}-printing"]], int(sent[f"{key}-quantity"])) for key in keys]


def test_no_proposal_promises_more_than_the_box_holds(cast, ysolde, brann, shop):
    kinds = ["Créature : chevalier", "Créature : chevalier", "Éphémère", ARMS]
    cards = [
        make_card(f"Carte {n}", f"{n % 4}W", kinds[n % 4], plane=["", "Theros"][n % 3 == 0])
        for n in range(24)
    ]
    editions = [*cards, *(reprint(card, "m21") for card in cards[::5])]
    owner, elsewhere = cast.mj.user, shops.make_shop(cast, "Ailleurs")
    for seed in range(6):
        rng = Random(seed)
        with transaction.atomic():
            held, out = Counter(), Counter()
            for printing in rng.sample(editions, rng.randint(1, 25)):
                held[printing.card_id] += in_box(cast, printing, rng.randint(1, 5)).quantity
            for printing in rng.sample(editions, 3):
                out[printing.card_id] += len(give(cast, brann, printing, rng.randint(1, 2)))
            for printing in rng.sample(editions, 2):
                out[printing.card_id] += shops.stock(cast, elsewhere, printing, 2).quantity
            for source in ("box", "both"):
                offers = stock.propose(shop, source=source, seed=seed, plane="Dominaria")
                for picks in (
                    starter.propose(ysolde, source=source, seed=seed)[0],
                    [Pick(offer.printing, offer.line.quantity) for offer in offers],
                    rewards.cards(owner, character=ysolde, count=30, source=source, seed=seed),
                ):
                    found, promised = shortfalls.of(owner.pk, picks), Counter()
                    assert not (found and source == "box")
                    for pick in picks:
                        promised[pick.printing.card_id] += 0 if pick.printing.card.is_basic else pick.quantity
                    for pick in {pick.printing.pk: pick for pick in picks}.values():
                        if lack := found.get(pick.printing.pk):
                            card = pick.printing.card_id
                            promised[card] -= lack.missing
                            assert promised[card] == (held - out)[card], "it is marked only if it is missing"
                    for lack in found.values():
                        promised.update({lack.substitute.card_id: lack.covered} if lack.substitute else {})
                    assert not promised - (held - out)
            transaction.set_rollback(True)


def test_a_shortfall_counts_copies_whatever_their_printing(cast, ysolde, shop):
    owner, choc = cast.mj.user.pk, make_card("Choc")
    other, plains = reprint(choc, "m21"), basics.land("W")
    picks = [Pick(choc, 2), Pick(other, 2), Pick(plains, 20)]
    assert (shortfalls.of(owner, picks), pool.default_source(owner)) == ({}, "catalogue")
    in_box(cast, other, 4)
    give(cast, ysolde, choc)
    assert (shortfalls.missing(owner, picks), pool.default_source(owner)) == ({other.pk: 1}, "both")
    in_box(cast, plains, 15)
    assert shortfalls.missing(owner, picks) == {other.pk: 1, plains.pk: 5}
    line = shops.stock(cast, shop, choc, 5)
    assert shortfalls.missing(owner, [line], counted=True) == {choc.pk: 2}


def test_an_armoury_takes_the_box_from_any_plan_and_then_the_catalogue(cast, shop):
    in_box(cast, make_card("D’ici", "1", ARMS, plane="Dominaria"))
    in_box(cast, make_card("D’ailleurs", "1", ARMS, plane="Theros"))
    make_card("À acheter", "1", ARMS)
    make_card("Introuvable", "1", ARMS, plane="Theros")

    def drawn(**terms):
        offers = stock.propose(shop, source="both", seed=1, plane="Dominaria", **terms)
        return {offer.printing.card.name: offer.line.card.missing for offer in offers}

    assert drawn() == {"D’ici": False, "D’ailleurs": False, "À acheter": True}
    assert drawn(count=2) == {"D’ici": False, "D’ailleurs": False}
    assert drawn(elsewhere=False) == {"D’ici": False, "À acheter": True}
    address = reverse("shops:new", args=[cast.campaign.pk]) + "?ouvrir=1"
    answer = cast.mj.post(address, {"kind": "armoury", "plane": "Dominaria", "garnish": "on"}).json()
    assert re.search(r"il manque \d\scartes? à ta boîte", answer["toast"])
    assert Shop.objects.exclude(pk=shop.pk).get().stock.count() == 3


def test_a_tap_swaps_in_the_substitute_for_the_missing_copies_only(cast, shop):
    cards = axe, mace, club, stone = [
        make_card(name, "1", ARMS) for name in ("Hache", "Masse", "Gourdin")
    ] + [make_card("Pierre", "1", "Artefact")]
    for card, owned in ((axe, 1), (club, 2), (stone, 9)):
        in_box(cast, card, owned)
    address = reverse("shops:garnish_proposal", args=[shop.pk])
    lines = {"1-printing": axe.pk, "1-quantity": 4, "2-printing": mace.pk, "2-quantity": 0}
    marks = cast.mj.read(address, {**GARNISH, **lines, "ligne": 1, "compte": 1})
    assert ("Il t’en manque 3" in marks, "2&nbsp;× Gourdin" in marks) == (True, True)
    page = cast.mj.read(address, {**GARNISH, **lines, **fields(marks), "remplacer": 1})
    assert listed(page, cards) == [("Hache", 2), ("Gourdin", 2), ("Masse", 0)]
    assert (page.count("Il t’en manque"), "Remplacer par" in page) == (1, False)
    again = cast.mj.read(address, {**GARNISH, **fields(page), "remplacer": "tout"})
    assert listed(again, cards) == listed(page, cards)
    assert "manque 3" not in cast.mj.read(
        address, {**GARNISH, **lines, "source": "catalogue", "remplacer": 0}
    )


def test_two_lines_of_one_card_share_its_substitute(cast, ysolde):
    cards = old, new = make_card("Botte", "W", "Éphémère"), make_card("Parade", "W", "Éphémère")
    in_box(cast, new)
    lines = {
        f"{key}-{name}": value for key in "12" for name, value in (("printing", old.pk), ("quantity", 1))
    }
    terms = {"source": "both", "seed": 1, **lines, "2-characteristic": "luck", "remplacer": "tout"}
    page = cast.mj.read(reverse("shops:starter_proposal", args=[ysolde.pk]), terms)
    assert (listed(page, cards), page.count('"luck" selected')) == ([("Botte", 1), ("Parade", 1)], 1)


def test_a_shelf_takes_its_substitute_once_and_gives_it_back_on_undo(cast, shop):
    line = shops.stock(cast, shop, make_card("Hache", "1", ARMS), 2, hidden=True)
    club = make_card("Gourdin", "1", ARMS)
    in_box(cast, club, 5)
    assert "2&nbsp;× Gourdin" in cast.mj.read(reverse("shops:shop", args=[shop.pk]))
    address, choice = reverse("shops:substitute", args=[line.pk]), {"substitute": club.pk}
    assert cast.owner.post(address, choice).status_code == 404
    assert "ne vaut plus" in cast.mj.post(address, {"substitute": line.printing_id}).json()["refusal"]
    answers = [cast.mj.post(address, choice, key="once").json() for _ in range(2)]
    assert answers[0] == answers[1]
    assert list(shop.stock.values_list("printing", "quantity", "hidden")) == [(club.pk, 2, True)]
    assert locations.shortages(cast.mj.user.pk) == {}
    cast.mj.post(answers[0]["undo"])
    assert list(shop.stock.values_list("printing", "quantity", "usual")) == [(line.printing_id, 2, 2)]
    assert audit.differences() == []


def test_owed_cards_come_from_the_box_first_and_offer_a_substitute(cast, ysolde):
    in_box(cast, make_card("Paysan", "W", plane="Theros"), 2)
    make_card("Écuyer", "W", "Créature : chevalier", plane="Theros")
    in_box(cast, make_card("Étranger", "W", plane="Ravnica"))
    in_box(cast, make_card("Rare", "W", "Créature : chevalier", rarity="rare"))
    arrange(cast, lambda rec: owe(rec, ysolde, Debt.Reason.HARVEST, "common", 3, "Theros"))

    def shown(**query):
        response = cast.mj.get(reverse("ending:debt", args=[Debt.objects.get().pk]), query)
        picks = [row["pick"] for row in response.context["proposed"]]
        return [(pick.printing.card.name, pick.quantity, bool(pick.shortfall)) for pick in picks]

    assert shown() == [("Paysan", 2, False), ("Écuyer", 1, True)]
    assert shown(remplacer=2) == [("Paysan", 2, False), ("Étranger", 1, False)]


def test_owed_lands_are_completed_beyond_the_few_that_the_box_lists(cast, brann):
    in_box(cast, basics.land("G"), 2)
    terms = {"rarity": "basic", "character": brann, "count": 5, "seed": 1}
    drawn = [rewards.cards(cast.mj.user, source=source, **terms) for source in ("box", "both")]
    assert [[pick.quantity for pick in picks] for picks in drawn] == [[2], [5]]


@pytest.mark.parametrize("source", ["both", "catalogue"])
def test_a_traveller_brings_cards_and_a_carte_de_plan_from_the_journey(cast, source):
    for n in range(15):
        plane = "Theros" if n < 2 else "Dominaria"
        in_box(cast, make_card(f"Chevalier {n}", f"{n % 4}W", "Créature : chevalier", plane=plane), 4)
    for plane in ("Theros", "Ravnica"):
        make_card(f"Place de {plane}", "", f"Plan : {plane}", plane=plane)
    draft = make_character(cast, status="submitted", home_plane="Dominaria", visited_planes=["Theros"])
    rows, _ = starter.propose(draft, source=source, seed=1)
    summary = starter.summary(draft, rows)
    assert (summary.legality.size, summary.plane_cards, summary.missing) == (60, 1, 1)
    assert dict(summary.origins)["Theros"] >= 4
    sent = {}
    for key, row in enumerate(rows):
        sent |= {
            f"{key}-printing": row.printing.pk,
            f"{key}-quantity": row.quantity,
            f"{key}-in_skill": row.in_skill,
        }
    assert "go" in cast.mj.post(reverse("shops:starter", args=[draft.pk]), sent).json()
    plane_card = draft.copies.get(zone=Zone.PLANES)
    assert (plane_card.printing.card.name, plane_card.decks) == ("Place de Theros", [])


def test_a_quantity_that_cannot_be_read_is_told_under_its_line(cast, ysolde):
    lines = {"source": "both", "seed": 1, "7-printing": make_card().pk, "7-quantity": "abc"}
    for asked in ({"ligne": 7}, {"ligne": 7, "compte": 1}, {"remplacer": "tout"}):
        response = cast.mj.get(reverse("shops:starter_proposal", args=[ysolde.pk]), {**lines, **asked})
        assert response["HX-Retarget"] == "#drawn-7 .drawn-lack"
        assert re.fullmatch(r"<span.*nombre entier.*</span>\n", response.content.decode())
    assert "Corrige une quantité" in cast.mj.read(reverse("shops:starter_summary", args=[ysolde.pk]), lines)
