"""Room on the screen: messages take none from the controls, and large text keeps its words whole."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.support.cards import make_card
from tests.support.characters import make_deck
from tests.support.ending import Ending
from tests.support.shops import make_shop, stock

# Each control that a finger reaches at some point of the screen, with those points and its box.
REACHED = """() => {
    const found = new Map();
    for (let y = 2; y < innerHeight; y += 12) for (let x = 6; x < innerWidth; x += innerWidth / 20) {
        const control = document.elementFromPoint(x, y)?.closest("a, button, input, select, summary");
        if (control && !control.closest(".toast")) found.set(control, (found.get(control) ?? 0) + 1);
    }
    return [...found].map(([control, points]) => [points, control.getBoundingClientRect().toJSON()]);
}"""
TELL = """async () => {
    const { toast } = await import("/static/js/core/toasts.js");
    return toast("Un très long message. ".repeat(18), { undo: "/", sticky: true });
}"""
CUT_WORDS = r"""() => {
    const cut = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode());) {
        if (text.parentElement.closest(".visually-hidden, .truncate, .card-type, textarea")) continue;
        for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d]{2,}/gu)) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const [first, second] = range.getClientRects();
            if (first?.right > innerWidth || second?.top > first?.top) cut.push(word);
        }
    }
    return cut;
}"""


def message_takes_no_room(page):
    before = page.evaluate(REACHED)
    message = page.evaluate_handle(TELL)
    expect(page.locator(".toast button")).to_be_in_viewport(ratio=1)
    assert before == page.evaluate(REACHED) != []
    message.evaluate("(toast) => toast.remove()")


@pytest.fixture
def market(screens, cast):
    ending = Ending(cast)
    ending.close()
    shop = make_shop(cast)
    for number in range(14):
        stock(cast, shop, make_card(f"Cuirasse {number}", "1W", "Artefact"), 2, price=150)
    return ending.ysolde, reverse("shops:shop", args=[shop.pk])


def test_messages_and_large_text_leave_every_control_and_word_whole(screens, cast, market):
    hero, shop = market
    phone, sheet = screens.phone(cast.owner), reverse("characters:sheet", args=[hero.pk])
    page = phone.go(shop).page
    page.evaluate("document.fonts.ready")
    for size in ({"width": 1280, "height": 800}, {"width": 360, "height": 740}):
        page.set_viewport_size(size)
        message_takes_no_room(page)
    phone.tap("Cuirasse 1")
    expect(page.locator("#panel #toasts")).to_be_attached()
    message_takes_no_room(page)
    phone.tap("Fermer")

    page.context.set_offline(True)
    expect(page.locator("#stale")).to_be_visible()
    page.evaluate(TELL)
    strip, toast, tabs = (page.locator(one).bounding_box() for one in ("#stale", ".toast", ".tabbar"))
    assert strip["y"] + strip["height"] <= toast["y"] <= tabs["y"] - toast["height"]
    phone.tap(page.locator(".toast p"))
    assert page.locator(".toast p").evaluate("(text) => text.scrollHeight <= text.clientHeight + 2")
    page.context.set_offline(False)

    deck = reverse("characters:deck", args=[make_deck(cast, hero).pk])
    steps = [reverse(f"ending:{step}", args=[hero.pk]) for step in ("experience", "occupations")]
    for address in (sheet, f"{sheet}?volet=parcours", shop, deck, *steps):
        phone.go(address).page.evaluate("document.documentElement.style.fontSize = '200%'")
        page.evaluate("document.fonts.ready")
        assert page.evaluate(CUT_WORDS) == [], address


def test_three_banners_take_two_rows_of_a_phone(screens, cast, market):
    hero, _ = market
    phone = screens.phone(cast.owner).go(reverse("characters:sheet", args=[hero.pk]))
    banners = phone.page.locator("#banners .banner")
    expect(banners).to_have_count(3)
    boxes = [banner.bounding_box() for banner in banners.all()]
    assert boxes[0]["y"] < boxes[1]["y"] == boxes[2]["y"]
    assert min(box["height"] for box in boxes) >= 44
    assert phone.page.evaluate(CUT_WORDS) == []
