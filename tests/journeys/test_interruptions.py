"""Reloads, cuts and other people, in the middle of a gesture."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from characters.actions import status
from tables.accounts.actions import account
from tests.support.cards import make_card
from tests.support.characters import make_character
from tests.support.ending import Ending
from tests.support.play import fresh
from tests.support.voleur import Party


@pytest.fixture
def hero(screens, cast):
    return make_character(cast, cast.owner)


def sheet(hero):
    return reverse("characters:sheet", args=[hero.pk])


def test_a_tap_shows_at_once_outlives_a_reload_and_asks_once_stale(screens, cast, hero):
    phone = screens.phone(cast.owner).go(sheet(hero))
    life, taps = phone.page.locator("#vitals [data-life]"), f"**{reverse('characters:life', args=[hero.pk])}"

    def tap_in_a_cut(left):
        phone.page.route(taps, lambda route: route.abort())
        phone.page.locator("#vitals [value='-1']").click()
        expect(life).to_have_text(left)
        phone.sees("partira dès son retour")
        phone.page.goto(phone.base + "/healthz")
        phone.page.unroute(taps)

    tap_in_a_cut("14")
    assert fresh(hero).life == 15
    phone.go(sheet(hero))
    expect(life).to_have_text("14")
    tap_in_a_cut("13")
    phone.page.evaluate(
        "for (const [k, v] of Object.entries(localStorage))"
        " localStorage[k] = JSON.stringify({...JSON.parse(v), at: Date.now() - 3e5})"
    )
    phone.page.goto(phone.base + sheet(hero))
    phone.sees("attend depuis 5 min")
    phone.tap("Renoncer")
    phone.settled()
    assert (fresh(hero).life, phone.page.evaluate("localStorage.length")) == (14, 0)


def test_a_refused_tap_is_corrected_by_the_server(screens, cast, hero):
    phone = screens.phone(cast.owner).go(sheet(hero))
    refusal = {"status": 409, "json": {"refusal": "Non."}}
    phone.page.route(
        f"**{reverse('characters:life', args=[hero.pk])}", lambda route: route.fulfill(**refusal)
    )
    phone.page.locator("#vitals [value='-1']").click()
    phone.sees("Non.")
    expect(phone.page.locator("#vitals [data-life]")).to_have_text("15")


def test_a_field_with_the_caret_follows_the_other_writer(screens, cast, hero):
    own, mj = (
        screens.phone(cast.owner).go(sheet(hero) + "?volet=notes"),
        screens.laptop(cast.mj).go(sheet(hero)),
    )
    own.fill("Mes notes", "Orlo ment.")
    expect(mj.page.get_by_label("Notes du joueur")).to_have_value("Orlo ment.")
    mj.fill("Notes du joueur", "Orlo ment. Vraiment.")
    expect(own.page.get_by_label("Mes notes")).to_be_focused()
    expect(own.page.get_by_label("Mes notes")).to_have_value("Orlo ment. Vraiment.")


def test_nothing_is_typed_through_a_players_eyes(screens, cast, hero):
    cast.mj.post(reverse("campaigns:view_as", args=[cast.owner.seat.pk]))
    mj = screens.laptop(cast.mj).go(sheet(hero) + "?volet=notes")
    expect(mj.page.get_by_label("Mes notes")).not_to_be_editable()


def test_creation_keeps_what_is_typed_through_a_refusal_a_reload_and_an_acceptance(screens, cast):
    hero = make_character(cast, cast.owner, status="draft", steps_done=3)
    phone = screens.phone(cast.owner).go(reverse("characters:identity", args=[hero.pk]))
    phone.fill("Classe", "Chevalier, Sorcier")
    phone.page.keyboard.press("Enter")
    phone.sees("une seule classe")
    phone.page.reload()
    expect(phone.settled().page.get_by_label("Classe", exact=True)).to_have_value("Chevalier, Sorcier")
    status.accept(cast.mj.actor, character=hero)
    phone.sees("Ce que tu as écrit reste ici")
    expect(phone.page.get_by_label("Classe", exact=True)).to_have_value("Chevalier, Sorcier")


def test_a_list_typed_or_read_outlives_a_reload(screens, cast, hero):
    make_card("Choc")
    mj = screens.laptop(cast.mj).go(reverse("characters:give_cards", args=[hero.pk]))
    mj.page.locator("[data-tool=list]").click()
    mj.page.locator("[data-part=text]").fill("3 Choc")
    mj.page.reload()
    expect(mj.page.locator("[data-part=text]")).to_have_value("3 Choc")
    mj.page.locator("[data-run=readText]").click()
    mj.sees("3 cartes choisies")
    mj.page.reload()
    mj.sees("3 cartes choisies")


def test_enter_confirms_nothing_large(screens, cast):
    ending = Ending(cast)
    mj = screens.laptop(cast.mj).go(reverse("ending:close", args=[ending.scenario.pk]))
    mj.fill("Avant le prochain scénario", "3")
    mj.page.keyboard.press("Enter")
    mj.sees("3 mois")
    assert fresh(ending.scenario).under_way and mj.settled()


def test_a_device_signed_out_by_a_new_password_says_so(screens, cast, hero):
    phone = screens.phone(cast.owner).go(reverse("campaigns:journal", args=[cast.campaign.pk]))
    account.set_credentials(cast.owner.user, username="joueuse", password="un bon mot de passe")
    phone.sees("ne l’est plus")


def test_a_look_asked_for_during_a_cut_never_opens_later(screens):
    party = Party().start([1, 2, 3, 0, 4])
    phone, sent = screens.phone(party.people[1]).go(party.url("game")), []
    phone.page.route(f"**{party.url('secret', 1)}", lambda route: (sent.append(1), route.abort()))
    phone.page.locator("#own-look button").first.click()
    phone.sees("redemande dans un instant")
    phone.settled()
    assert (len(sent), phone.page.evaluate("localStorage.length")) == (1, 0)
    expect(phone.page.locator("[data-secret]")).to_have_count(0)
