"""Notches, printers and old browsers."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.support.characters import make_character
from tests.support.play import fresh

SIDE, BOTTOM, MILLIMETRE = 47, 21, 96 / 25.4


@pytest.fixture
def hero(screens, cast):
    return make_character(cast, cast.owner)


def test_an_old_browser_is_told_so_and_its_taps_still_count(screens, cast, hero):
    phone, sheet = screens.phone(cast.owner), reverse("characters:sheet", args=[hero.pk])
    expect(phone.go(sheet).page.get_by_text("trop ancien")).to_be_hidden()

    def without_color_mix(route):
        served = route.fetch(url=route.request.url.replace(phone.base, screens.server.url))
        route.fulfill(response=served, body=served.text().replace("color-mix(", "unknown("))

    phone.page.route("**/core/layout.css", without_color_mix)
    phone.page.add_init_script("delete AbortSignal.timeout")
    phone.go(sheet).sees("trop ancien")
    phone.tap("Ysolde perd 1 PV")
    expect(phone.page.locator("#pulse b")).to_have_text("14")
    assert fresh(hero).life == 14


def test_nothing_lies_under_a_notch_and_no_scroller_holds_the_toasts(screens, cast, hero):
    phone = screens.phone(cast.owner)
    page = phone.page
    page.set_viewport_size({"width": 667, "height": 360})
    insets = {"left": SIDE, "right": SIDE, "bottom": BOTTOM}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    page.route("**/pv/", lambda route: route.abort())  # For a toast that stays.
    phone.go(reverse("characters:sheet", args=[hero.pk])).tap("Ysolde perd 1 PV")
    phone.tap(page.locator("a[href*='?article=']").first)
    expect(page.locator("#panel .toast")).to_be_visible()
    for selector in ("#vitals > *", ".tabbar a", "#main", "#panel-body", ".toast"):
        for box in (each.bounding_box() for each in page.locator(selector).all()):
            assert SIDE <= box["x"] <= 667 - SIDE - box["width"], selector
            assert selector == "#main" or box["y"] + box["height"] <= 360 - BOTTOM, selector
    assert (
        page.evaluate("getComputedStyle(document.getElementById('toasts').parentElement).overflow")
        == "visible"
    )
    assert page.locator("#panel-body").evaluate("(body) => (body.scrollTop = 9) && body.scrollTop") == 9


def test_tokens_print_once_beside_a_ten_centimetre_ruler(screens, cast, hero):
    mj = screens.laptop(cast.mj).go(reverse("characters:tokens", args=[cast.campaign.pk]))
    mj.page.evaluate("window.printed = 0; window.print = () => (printed += 1); null")
    mj.tap("Imprimer")
    assert mj.page.evaluate("printed") == 1
    mj.page.emulate_media(media="print")
    ruler, token = (mj.page.locator(one).bounding_box() for one in (".ruler > span", ".token-grid img"))
    assert (round(ruler["width"] / MILLIMETRE), round(token["width"] / MILLIMETRE)) == (100, 63)
    assert ruler["y"] + ruler["height"] < token["y"] - 5 * MILLIMETRE
