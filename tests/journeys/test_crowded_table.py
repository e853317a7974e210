"""Six characters with long names: the MJ's fight screen and the TV never scroll, and a phone stays usable."""

from playwright.sync_api import expect

from scenarios.play.actions import dice, items, scenario
from scenarios.prep.actions.items import set_picture
from tests.support import combat, play
from tests.support.cards import make_card
from tests.support.characters import give, make_character, make_deck
from tests.support.pictures import png

NAMES = (
    "Anne-Sophie de Montmorency-Laval, dite la Très Patiente",
    "Barthélemy Grandes-Oreilles du Val d’Ambre",
    "Cunégonde aux Mille Sortilèges Oubliés",
    "Dagobertdelatourprendsgardeauxloups",
)
TALE = "\n\n".join(f"Strophe {n}. " + "La brume monte du fleuve et efface les quais. " * 5 for n in range(12))
# Those of these elements that are not whole within the window, and within every box that clips them.
CUT_OFF = """selectors => selectors.flatMap((selector) => {
    const found = [...document.querySelectorAll(selector)];
    const isCut = (one) => {
        const box = one.getBoundingClientRect();
        const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
        for (let up = one.parentElement; up; up = up.parentElement) {
            if (getComputedStyle(up).overflow !== "visible") frames.push(up.getBoundingClientRect());
        }
        return !box.height || frames.some(({left, top, right, bottom}) =>
            Math.min(box.left - left, box.top - top, right - box.right, bottom - box.bottom) < -1);
    };
    return !found.length || found.some(isCut) ? [selector] : [];
})"""
OVERFLOW = """() => {
    const {scrollWidth, scrollHeight} = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
}"""


def crowd(cast):
    """Brann is poisoned, everyone's token is in play, and the enemy has five cards and a planar deck."""
    battle = combat.Battle(cast, started=False)
    battle.party = [battle.ysolde, battle.brann, *(make_character(cast, None, name) for name in NAMES)]
    for character in battle.party[2:]:
        make_deck(cast, character, 20)
    give(cast, battle.ysolde, make_card("Lance d’arçon", "1", "Artefact : équipement"), zone="barda")
    scenario.start(cast.mj.actor, scenario=battle.scenario, seated=battle.party)
    battle.prepare("leader", "Cheffe des pillards de la rive gauche")
    for name in ("Archer embusqué", "Molosse de guerre"):
        battle.prepare("reinforcement", name, turns=2)
        battle.prepare("permanent", f"{name} vétéran")
    battle.prepare("planar", "Les éternités")
    battle.prepare("deck", "Botte secrète")
    return battle


def engage(battle):
    fight = battle.start(title="Les pillards du gué " * 5, notes="Il bluffe. " * 12, reward_gold=300)
    type(fight).objects.update(kind="extraplanar")
    for fighter in fight.fighters.all():
        battle.mj("token", fighter, place="in_play")
    battle.mj("poison", battle.fighter(battle.brann), delta=3)
    battle.mj("enemy_poison", delta=2)
    return combat.url("fight", fight)


def fits(screen, *selectors):
    assert screen.page.evaluate(CUT_OFF, selectors) == []
    assert screen.page.evaluate(OVERFLOW) == [0, 0]


def fits_the_tv(tv, *selectors):
    for width, height in ((1920, 1080), (1280, 720)):
        tv.page.set_viewport_size({"width": width, "height": height})
        fits(tv, "#tv-roll p:not(:empty)", *selectors)


def a_long_text_pages_by_itself(battle, tv):
    mj, folio = battle.cast.mj, tv.page.locator("#story-folio")
    expect(folio).to_contain_text("1 / ")
    tv.page.clock.fast_forward(10_000)
    expect(folio).to_contain_text("1 / ")
    tv.page.clock.fast_forward(300_000)
    expect(folio).to_contain_text("2 / ")
    mj.post(play.url("roll", battle.campaign), {"dice": "d20", "typed": "17", "reason": "le vent"})
    mj.post(play.url("roll", battle.campaign), {"dice": "d20", "secret": "on", "reason": "le piège"})
    for character in battle.party[1:5]:
        battle.hurt(character, 4)
    expect(tv.page.locator("#tv-party .stat b").nth(4)).to_have_text("11")
    expect(folio).to_contain_text("2 / ")
    expect(tv.page.locator("#tv-roll")).to_contain_text("le vent")
    tv.page.keyboard.press("ArrowLeft")
    tv.page.keyboard.press("ArrowLeft")
    assert tv.page.evaluate(CUT_OFF, ["#story-pages .story > :last-child"]) == []
    fits_the_tv(tv, "#tv-party > *", "#story-folio")


def a_handout_fills_the_screen(battle, tv):
    chart = battle.item("handout", "La carte du gué")
    set_picture(chart, png())
    items.reveal(battle.cast.mj.actor, item=chart)
    picture = tv.page.get_by_role("img", name="La carte du gué")
    expect(picture).to_be_visible()
    fits_the_tv(tv, "#tv-story img")
    box = picture.bounding_box()
    assert box["width"] > 0.95 * 1280 and box["height"] > 0.8 * 720


def the_mj_sees_everything(battle, mj, address):
    mj.go(address)
    mj.page.keyboard.press("t")
    mj.sees("Au tour d’Ysolde")
    for key in "cppg":
        mj.page.keyboard.press(key)
    mj.settled()
    assert battle.fight.enemy_life == 14
    expect(mj.page.locator(".roster-row [data-loyalty]")).to_have_count(6)
    fits(mj, ".roster-row", "#fight .btn:not(details *)", "#fight summary", ".pieces li", "#fight-notes")

    mj.page.keyboard.press("1")
    mj.tap("Capacité numéro 1")
    expect(mj.page.locator(".roster-row [data-loyalty]").first).to_have_text("4")
    for width in (1024, 768, 360):
        mj.page.set_viewport_size({"width": width, "height": 768})
        assert mj.page.evaluate(OVERFLOW)[0] == 0


def a_phone_follows_each_step(battle, phone, address):
    phone.go(address)
    expect(phone.page.get_by_role("button", name="Capacité numéro 1")).to_be_in_viewport(ratio=1)
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert phone.page.evaluate(OVERFLOW)[0] == 0
    battle.mj("finish", outcome="won")
    expect(phone.page.get_by_role("heading", name="Compte tes cartes")).to_be_in_viewport()
    phone.fill("Cartes au cimetière et en exil", "16")
    phone.tap("Calculer les pertes")
    expect(phone.page.get_by_role("heading", name="à rendre")).to_be_in_viewport()
    for _ in range(2):
        phone.tap(phone.page.get_by_role("checkbox", name="Montagne", checked=False).first)
    phone.page.reload()
    phone.sees("2 sur 2")
    assert phone.page.evaluate(OVERFLOW)[0] == 0
    phone.tap("Rendre")
    expect(phone.page.get_by_role("heading", name="Choisis ton butin")).to_be_in_viewport()
    assert phone.page.evaluate(OVERFLOW)[0] == 0


def test_six_characters_fit_every_screen(screens, cast):
    battle = crowd(cast)
    items.reveal(cast.mj.actor, item=battle.item("scene", "Le gué", text=TALE))
    tv = screens.laptop(cast.mj)
    tv.page.clock.install(time=0)
    tv.page.clock.pause_at(3600)
    tv.go(play.url("tv", cast.campaign))
    a_long_text_pages_by_itself(battle, tv)
    a_handout_fills_the_screen(battle, tv)

    items.reveal(cast.mj.actor, item=battle.item("npc", "Le passeur", text=TALE))
    address = engage(battle)
    asked = {"characteristic": "luck", "difficulty": dice.Difficulty.EASY}
    dice.ask(cast.mj.actor, campaign=cast.campaign, characters=battle.party, **asked)
    expect(tv.page.locator("#tv-state li")).to_have_count(6)
    fits_the_tv(tv, "#tv-party > *", "#tv-state li", ".tv-fight", "#story-folio")
    expect(tv.page.locator("#tv-party")).to_contain_text("Poison 3")
    assert not [secret for secret in ("piège", "bluffe", "Botte", "éternités") if secret in tv.page.content()]
    tv.page.close()

    mj = screens.laptop(cast.mj)
    the_mj_sees_everything(battle, mj, address)
    a_phone_follows_each_step(battle, screens.phone(cast.owner), address)
    mj.page.set_viewport_size({"width": 1280, "height": 800})
    mj.sees("Choisit son butin")
    fits(mj, "#progress > *", "#onward .btn")
