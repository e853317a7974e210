"""What every live page promises, shown on the scenario workshop and the player's header."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from characters.actions import life as life_actions
from scenarios.prep.models import Item, Scenario
from tables.prose import version
from tests.support.characters import make_character

NOTES = "Tes notes, jamais montrées"
STALE = "cet écran n’est peut-être plus à jour"


@pytest.fixture
def workshop(cast):
    scenario = Scenario.objects.create(campaign=cast.campaign, title="La Tour")
    for number in range(8):
        Item.objects.create(scenario=scenario, kind="scene", title=f"Scène {number}", position=number)
    return reverse("prep:scenario", args=[scenario.pk])


@pytest.fixture
def hero(cast):
    return make_character(cast, cast.owner)


@pytest.fixture
def phone(screens, cast, hero):
    return screens.phone(cast.owner).go(reverse("campaigns:journal", args=[cast.campaign.pk]))


@pytest.fixture
def frozen_phone(screens, cast, hero):
    """Its clock moves only when the test says so: the page's delays are checked, not the machine's."""
    phone = screens.phone(cast.owner)
    phone.page.clock.install(time=0)
    phone.page.clock.pause_at(1000)
    return phone.go(reverse("campaigns:journal", args=[cast.campaign.pk]))


def life(screen):
    return screen.page.locator("#vitals [data-life]")


def rename(cast, item, title):
    data = {"field": "title", "text": title, "version": version(item.title)}
    assert cast.mj.post(reverse("prep:item_text", args=[item.pk]), data).status_code == 200


def set_hidden(screen, hidden):
    screen.page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_typing_focus_scroll_and_open_panels_survive_an_update(screens, cast, workshop):
    first, second, third = Item.objects.all()[:3]
    cast.mj.post(reverse("prep:discard_item", args=[third.pk]))
    mj = screens.laptop(cast.mj).go(workshop)
    mj.tap(mj.page.locator("#wastebasket summary"))
    field = mj.page.get_by_label("Nouvelle scène ou lieu")
    field.press_sequentially("Le greier")
    for _ in "ier":
        field.press("ArrowLeft")
    scrolled = mj.page.evaluate("scrollY")
    assert scrolled > 500

    rename(cast, first, "Le pont")
    mj.sees("Le pont")
    expect(field).to_be_focused()
    mj.page.keyboard.type("n")
    expect(field).to_have_value("Le grenier")
    assert mj.page.evaluate("scrollY") == scrolled
    expect(mj.page.locator("#wastebasket")).to_have_attribute("open", "")

    mj.tap(mj.page.get_by_role("link", name="Scène 1"))
    title = mj.page.locator("#panel").get_by_label("Titre")
    expect(title).to_have_value("Scène 1")
    rename(cast, second, "La cave")
    expect(title).to_have_value("La cave")
    expect(title).to_be_visible()


def test_two_people_editing_one_text_lose_neither_version(screens, cast, workshop):
    laptop, tablet = (screens.laptop(cast.mj).go(workshop) for _ in range(2))
    tablet.page.route("**/texte/", lambda route: route.abort())
    tablet.fill(NOTES, "Le troll ment.")
    tablet.sees("ton texte est gardé ici")
    laptop.fill(NOTES, "Le pont est miné.")
    laptop.sees("Enregistré")

    tablet.page.reload()
    tablet.page.unroute("**/texte/")
    expect(tablet.page.locator("blockquote:visible")).to_have_text("Le pont est miné.")
    expect(tablet.page.get_by_label(NOTES)).to_have_value("Le troll ment.")
    tablet.tap("Garder les deux")
    laptop.page.get_by_label(NOTES).blur()
    expect(laptop.page.get_by_label(NOTES)).to_have_value("Le pont est miné.\n\nLe troll ment.")
    assert Scenario.objects.get().notes == "Le pont est miné.\n\nLe troll ment."


def test_every_tap_counts_once_even_when_an_answer_is_lost(phone, hero):
    phone.page.evaluate(
        """() => {
            const send = fetch;
            let lost = false;
            window.fetch = async (url, options) => {
                const response = await send(url, options);
                if (options.method !== "POST" || lost) return response;
                lost = true;
                throw new TypeError("Failed to fetch");
            };
        }"""
    )
    for _ in range(3):
        phone.page.get_by_role("button", name="perd 1 PV").click()
    phone.settled()
    hero.refresh_from_db()
    assert hero.life == 12
    expect(life(phone)).to_have_text("12")


def test_a_phone_that_slept_says_so_and_is_right_again_on_waking(frozen_phone, cast, hero):
    set_hidden(frozen_phone, True)
    life_actions.change_life(cast.mj.actor, character=hero, delta=-4)
    frozen_phone.sees(STALE)
    expect(life(frozen_phone)).to_have_text("15")
    set_hidden(frozen_phone, False)
    expect(life(frozen_phone)).to_have_text("11")
    expect(frozen_phone.page.get_by_text(STALE)).to_be_hidden()


def test_a_phone_that_outlives_a_restart_is_right_again_within_two_seconds(frozen_phone, server, cast, hero):
    server.stop()
    try:
        frozen_phone.sees(STALE)
        life_actions.change_life(cast.mj.actor, character=hero, delta=-4)
    finally:
        server.start()
    frozen_phone.page.clock.run_for(1000)
    expect(life(frozen_phone)).to_have_text("11")
    expect(frozen_phone.page.get_by_text(STALE)).to_be_hidden()


def test_what_is_typed_before_the_scripts_arrive_is_kept(screens, cast, workshop):
    mj, held = screens.laptop(cast.mj), []
    mj.page.route("**/js/app.js", lambda route: held.append(route))
    mj.page.goto(mj.base + workshop, wait_until="commit")
    mj.fill(NOTES, "Tapé trop tôt")
    held.pop().continue_()
    mj.settled().sees("Enregistré")
    assert Scenario.objects.get().notes == "Tapé trop tôt"
