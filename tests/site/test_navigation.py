"""The entries and their tabs, the MJ's « À faire », and what is still a banner."""

import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from characters.models import Recount
from characters.trades import actions as trades
from rulebook.terms import Zone
from scenarios.ending.models import Debt, Petition
from scenarios.play.actions import casting
from shops.actions import selling
from shops.box.actions import handover
from tables.models import Seat, SeatClaim
from tests.support.cards import make_card
from tests.support.cast import make_user
from tests.support.characters import arrange, give, make_character
from tests.support.combat import Battle
from tests.support.play import Evening
from tests.support.shops import make_shop


def at(route, cast):
    return reverse(route, args=[cast.campaign.pk])


def texts(pattern, page):
    return [" ".join(unescape(re.sub("<.*?>", "", one)).split()) for one in re.findall(pattern, page, re.S)]


def links(page, name):
    [nav] = re.findall(f'<nav[^>]* aria-label="{name}">(.*?)</nav>', page, re.S)
    return dict(zip(texts("<a .*?>(.*?)</a>", nav), re.findall('<a href="(.*?)"', nav), strict=True))


def tasks(person, cast):
    """The list, with which the entry's count must agree."""
    rows = texts(r'class="task".*?<b>(.*?)</b>', person.read(at("todo", cast)))
    region = 'id="todo-count"[^>]*data-src="([^"]*)">([^<]*)<'
    [(alone, count)] = re.findall(region, person.read(at("banners", cast)))
    assert count == str(len(rows) or "")
    assert re.findall(region, person.read(alone)) == [(alone, count)]
    return rows


def banners(person, cast, **query):
    return texts('class="banner".*?>(.*?)</a>', person.read(at("banners", cast), query))


@pytest.mark.parametrize(("role", "entries", "tabs"), [("mj", 7, 17), ("owner", 5, 4)])
def test_each_tab_opens_under_its_entry(cast, role, entries, tabs):
    person, seen = getattr(cast, role), 0
    offered = links(person.read(at("campaigns:home", cast)), "Campagne")
    for entry, address in offered.items():
        page = person.read(address)
        for tab, url in links(page, "Onglets").items() if "subtabs" in page else ():
            assert texts('aria-current="page">(.*?)</a>', person.read(url)) == [entry, tab]
            seen += 1
    assert (len(offered), seen) == (entries, tabs)


def test_the_list_holds_all_that_waits_and_the_bar_only_the_most_pressing(cast):
    assert tasks(cast.mj, cast) == []
    assert "Rien ne t’attend" in cast.mj.read(at("todo", cast))
    evening = Evening(cast)
    ysolde, brann, orso = evening.ysolde, evening.brann, make_character(cast, name="Orso")
    make_character(cast, cast.seat("Noé"), "Faël", status="submitted")
    [helm] = give(cast, ysolde, make_card("Heaume", "1", "Artefact", price=9), zone=Zone.BARDA)
    [sold] = give(cast, ysolde, make_card("Pique"))
    handover.settle(cast.campaign, [sold.pk])
    trades.propose(cast.owner.actor, proposer=ysolde, recipient=orso, gold=5)

    def asks(rec):
        rec.retire(sold)
        rec.create(Recount(character=brann, surplus={str(helm.printing_id): 3}))
        rec.create(Petition(character=brann, kind="research", text="Qui a noyé la tour ?"))
        for left in (2, 2):
            rec.create(Debt(character=ysolde, reason="harvest", grade="rare", left=left))

    arrange(cast, asks)
    assert banners(cast.mj, cast) == []
    shop = make_shop(cast, kind="armoury")
    selling.sell(cast.owner.actor, shop=shop, character=ysolde, copy=helm)
    casting.cast(cast.owner.actor, character=ysolde, copy=helm, sources=[])
    assert banners(cast.mj, cast) == ["Ysolde joue Heaume"]
    assert "veut vendre" in banners(cast.mj, cast, page=at("play:screen", cast))[0]
    SeatClaim.objects.create(seat=cast.owner.seat, user=make_user("Retour"), code=123, door="/")
    claim = "Quelqu’un demande la place de Joueuse : code 123"
    assert banners(cast.mj, cast) == [claim]
    assert banners(cast.mj, cast, onglet="todo") == []
    assert tasks(cast.mj, cast) == [
        claim,
        "Ysolde joue Heaume",
        "Ysolde fait une offre à Orso",
        "Faël attend ton accord",
        "Ysolde veut vendre Heaume (barda) pour 270 PO",
        "Recherches de Brann",
        "Brann entre 3 cartes",
        "1 carte à remettre, 1 carte à reprendre",
        "Tu dois 4 cartes à Ysolde",
        "Orso n’a pas de deck de départ",
        "1 carte d’Ysolde à revoir",
    ]


def test_the_count_costs_the_same_however_much_waits_and_the_play_screen_nothing(cast):
    def queries(route):
        with CaptureQueriesContext(connection) as made:
            cast.mj.read(at(route, cast))
        return [query["sql"] for query in made]

    def add(name):
        character = make_character(cast, name=name)
        give(cast, character, make_card(name), 3)
        arrange(cast, lambda rec: rec.create(Debt(character=character, grade="rare", left=1)))
        arrange(cast, lambda rec: rec.create(Petition(character=character, kind="career")))
        arrange(cast, lambda rec: rec.create(Recount(character=character)))

    add("Orso")
    assert not [sql for sql in queries("play:screen") if re.search("_debt|_petition|_recount", sql)]
    few = len(queries("banners"))
    for name in ("Ada", "Bo"):
        add(name)
    assert len(queries("banners")) == few


def test_a_second_mj_shares_the_list_but_not_the_box(cast):
    make_character(cast, name="Orso")
    Seat.objects.filter(pk=cast.owner.seat.pk).update(is_mj=True, is_second=True)
    assert tasks(cast.owner, cast)[:-1] == tasks(cast.mj, cast) == ["Orso n’a pas de deck de départ"]
    assert "Ma boîte" not in links(cast.owner.read(at("campaign_catalogue", cast)), "Onglets")
    assert {cast.owner.get(at(one, cast)).status_code for one in ("campaign_box", "campaign_typed")} == {404}


def test_neither_a_player_nor_the_mj_in_their_place_has_the_list(cast):
    make_character(cast, name="Orso")
    cast.mj.post(reverse("campaigns:view_as", args=[cast.owner.seat.pk]))
    for person in (cast.owner, cast.mj):
        assert person.get(at("todo", cast)).status_code == 404
        assert "À faire" not in person.read(at("banners", cast)) + person.read(at("notebook", cast))


def test_a_fight_takes_the_shops_banner_from_those_who_fight(cast):
    battle = Battle(cast)
    make_shop(cast)
    shop = "Boutique ouverte : La Forge basse"
    assert banners(cast.owner, cast) == [shop]
    before = tasks(cast.mj, cast)
    assert battle.improvise(battle.ysolde).status_code == 200
    assert (shop in banners(cast.owner, cast), shop in banners(cast.teammate, cast)) == (False, True)
    assert banners(cast.mj, cast)[0].startswith("Combat en cours")
    assert tasks(cast.mj, cast) == before
    battle.mj("finish", outcome="won")
    battle.mj("close", force=True)
    assert banners(cast.owner, cast) == [shop]
