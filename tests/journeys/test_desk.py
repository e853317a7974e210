"""The MJ's play screen with a full table: what fits, and what the keyboard does."""

from playwright.sync_api import expect

from characters.actions import effects
from characters.models import Writings
from scenarios.play.actions import dice, items, scenario
from tables.models import Entry
from tests.support.characters import arrange, make_character, make_deck
from tests.support.play import Evening, fresh, url

# Those of these elements that the window, or a scroller around them, cuts off.
CUT = """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
    const box = element.getBoundingClientRect();
    const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let up = element.parentElement; up; up = up.parentElement)
        if (getComputedStyle(up).overflowY !== "visible") frames.push(up.getBoundingClientRect());
    return !box.height || frames.some((frame) => box.top < frame.top - 1 || box.bottom > frame.bottom + 1
        || box.left < frame.left - 1 || box.right > frame.right + 1);
}).map((element) => element.outerHTML.slice(0, 80))"""
SCROLL = "(box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]"
LINES = """(element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getClientRects().length;
}"""
AT_ONCE = """(keys) => keys.forEach((key) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))"""


def full_table(cast):
    evening = Evening(cast, started=False)
    others = [make_character(cast, None, f"{n} de Montfaucon-sur-Brume, dite la Rouge") for n in "ABCD"]
    party = [evening.ysolde, evening.brann, *others]
    make_deck(cast, others[0], 2, 2)
    Writings.objects.update(mission="Retrouver la cloche volée à son ordre. " * 9)
    scenario.start(cast.mj.forcing, scenario=evening.scenario, seated=party)

    def afflict(rec):
        for character in party:
            for name in ("Fièvre des marais", "Jambe cassée", "Malédiction du noyé"):
                effects.add_condition(rec, character, name)
        effects.change_life(rec, others[1], -99)

    arrange(cast, afflict)
    scenes = [evening.item("scene", f"Salle {n}", text="La marée monte.\n\n" * 40) for n in range(1, 13)]
    items.reveal(cast.mj.actor, item=scenes[0])
    asked = {"characteristic": "luck", "difficulty": dice.Difficulty.EASY}
    dice.ask(cast.mj.forcing, campaign=fresh(cast.campaign), characters=party, **asked)
    assert cast.owner.post(url("whisper", evening.ysolde), {"text": "Je le suis."}).status_code == 200


def everything_fits(mj):
    page = mj.page
    expect(page.locator("#banners")).to_contain_text("te chuchote")
    expect(page.locator("#desk-party article")).to_have_count(6)
    mj.sees("Illégal 4/40")
    wanted = "#desk-head a, #desk-party article, #desk-party button, .hero-notes > *, .attempts button"
    wanted += ", #scene h2, #scene .story > :first-child, #quick-dice, #latest header, #latest li:first-child"
    assert page.evaluate(CUT, wanted) == []
    for still in ("html", "#desk-party", "#quick-dice"):
        assert page.locator(still).evaluate(SCROLL) == [0, 0]
    assert page.locator("#desk-stage").evaluate(SCROLL)[1] > 0
    assert page.locator("#desk-head").bounding_box()["height"] < 60

    for width, height in ((360, 740), (820, 1180), (1160, 700), (1280, 800)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator("html").evaluate(SCROLL)[0] == 0


def large_text_leaves_words_whole(phone):
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    roll = phone.page.locator(".throw")
    roll.scroll_into_view_if_needed()
    assert roll.locator(".if-blank").evaluate(LINES) == 1
    assert phone.page.evaluate(CUT, ".throw :is(input, button)") == []
    assert phone.page.locator("#table").evaluate(SCROLL)[0] == 0


def press(mj, **event):
    """A key of another layout than Playwright's."""
    mj.page.locator("body").dispatch_event("keydown", event)


def test_a_full_table_fits_and_answers_the_keyboard(screens, cast):
    full_table(cast)
    mj = screens.laptop(cast.mj).go(url("screen", cast.campaign))
    everything_fits(mj)
    large_text_leaves_words_whole(screens.phone(cast.owner).go(url("table", cast.campaign)))
    page, keys = mj.page, mj.page.keyboard
    latest, dialog = page.locator("#latest li").first, page.locator("dialog[open]")

    def close():
        keys.press("Escape")
        expect(dialog).to_have_count(0)

    entries = Entry.objects.count()
    page.evaluate(AT_ONCE, ["s", "z"])  # The second key comes before the page that it was meant for.
    expect(page.locator("#scene h2")).to_have_text("Salle 2")
    page.wait_for_load_state()
    mj.settled()
    assert Entry.objects.count() == entries
    keys.press("r")
    expect(latest).to_contain_text("Salle 2")
    press(mj, key="z", code="KeyW")
    mj.sees("les joueurs ne voient rien")
    press(mj, key="à", code="Digit0")
    expect(latest).to_contain_text("D20")

    entries = Entry.objects.count()
    for held in ("Alt+6", "Control+6", "Shift+Z", "Shift+Digit6"):
        keys.press(held)
    press(mj, key="6", code="Digit6", repeat=True)
    page.get_by_label("Dé réel de Brann").press("6")
    page.get_by_label("Dé réel de Brann").blur()
    page.evaluate(AT_ONCE, ["/", "z"])
    expect(dialog).to_contain_text("Chercher")
    page.locator("#panel [data-close]").focus()
    keys.press("6")
    close()

    press(mj, key="?", code="KeyM", shiftKey=True)
    for line in ("TTest", "ODonner", "ZAnnuler la dernière action", "SLire la scène suivante"):
        expect(dialog).to_contain_text(line)
    page.get_by_label("Activer les raccourcis").uncheck()
    close()
    mj.go(url("screen", cast.campaign))
    keys.type("6z")
    mj.tap("Raccourcis clavier")
    assert Entry.objects.count() == entries
    page.get_by_label("Activer les raccourcis").check()
    close()
    keys.press("T")
    mj.sees("Demander le test")
    close()

    mj.tap("Plus", exact=True)
    mj.sees("Vue télé")
    mj.tap("Pause")
    mj.sees("Le scénario est en pause.")
    mj.tap("Reprendre")
    expect(page.locator("#paused")).to_have_count(0)
