"""The real command behind the real Caddy. To go offline is to stop one of them."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from cards.picks import Pick
from characters.actions import holdings, life
from characters.models import Writings
from rulebook.terms import Origin
from tables import pictures
from tables.joining.actions import seats
from tables.journal import audit
from tables.models import Entry
from tests.support import lore
from tests.support.browser import Screens, launch
from tests.support.cards import make_card
from tests.support.characters import arrange, give, make_deck
from tests.support.launcher import eventually
from tests.support.pictures import png
from tests.support.play import Evening, fresh
from tests.support.voleur import Party
from world.actions import entries
from world.models import Note

pytestmark = pytest.mark.slow

KEPT = """async () => {
    const found = {...localStorage};
    for (const name of (await caches.keys()).filter((name) => name !== "site")) {
        const cache = await caches.open(name);
        for (const {url} of await cache.keys()) found[url] = await (await cache.match(url))?.text();
    }
    return found;
}"""
STAND_IN_WIDTH = 640
THREE_DAYS_LATER = "const now = Date.now; Date.now = () => now() + 3 * 864e5"


@pytest.fixture
def hosted(caddy, playwright, browser):
    with launch(playwright, caddy.chromium_trust()) as trusting:
        screens = Screens(trusting, None, caddy.url)
        yield screens
    assert [error for error in screens.errors if "htmx:" not in error] == []


def all_kept(screen):
    screen.page.wait_for_selector("body[data-keeps=all]")
    return screen


def kept(screen):
    return screen.page.evaluate(KEPT)


def open_tab(phone, name):
    phone.page.locator(".tabbar").get_by_role("link", name=name).click()
    expect(phone.page.locator(".tabbar [aria-current=page]")).to_have_text(name)
    phone.sees("Hors ligne : copie gardée")


def read_everything(phone):
    phone.sees("Légal")
    phone.page.locator("#attack").click()
    phone.sees("Copie gardée il y a 3 jours.")
    phone.page.get_by_role("button", name="Fermer", exact=True).click()
    open_tab(phone, "Cartes")
    phone.page.get_by_role("link", name="Baume du pèlerin").click()
    phone.sees("Referme les plaies.")
    phone.page.get_by_role("button", name="Fermer", exact=True).click()
    phone.page.get_by_role("link", name="Suite").click()
    phone.sees("Zéphyr 59")
    phone.page.goto(phone.base + reverse("rules"))
    phone.sees("Notre arbitrage")
    phone.page.locator(".tabbar").get_by_role("link", name="Journal").click()
    phone.sees("s’ouvrira dès son retour")
    phone.page.get_by_role("link", name="Fiche").click()


def test_a_player_reads_taps_and_writes_offline_and_all_is_sent_once(caddy, hosted, cast):
    evening = Evening(cast)
    hero = evening.ysolde
    make_deck(cast, hero)
    give(cast, hero, make_card("Baume du pèlerin", "1W", "Éphémère", text="Referme les plaies."))
    pile = [Pick(make_card(f"Zéphyr {number:02}")) for number in range(60)]
    arrange(cast, lambda rec: holdings.give(rec, hero, pile, origin=Origin.GIFT))
    orlo = lore.entry(cast, "npc", "Capitaine Orlo", text="Une jambe de bois.")
    entries.set_picture(orlo, pictures.normalise(png()))
    lore.reveal(cast, orlo, hero)
    phone = all_kept(hosted.phone(cast.owner).go(reverse("campaigns:home", args=[cast.campaign.pk])))
    page, shown = phone.page, phone.page.locator("#vitals [data-life]")
    life.change_life(cast.mj.actor, character=hero, delta=-2)
    expect(shown).to_have_text("13")
    before = Entry.objects.count()

    caddy.stop()
    page.add_init_script(THREE_DAYS_LATER)
    page.goto(phone.base)
    phone.sees("Copie gardée sur cet appareil il y a 3 jours")
    page.get_by_role("link", name="Fiche").click()
    phone.sees("Hors ligne : copie gardée il y a 3 jours")
    expect(page.locator("#pulse b")).to_have_text("13")
    read_everything(phone)

    for left in ("12", "11"):
        page.get_by_label("Ysolde perd 1 PV").click()
        expect(shown).to_have_text(left)
    page.get_by_role("link", name="Notes").click()
    expect(page.locator("#own-notes")).to_be_visible()
    phone.sees("Hors ligne : copie gardée")
    phone.fill("Mes notes", "Revoir le passeur.")
    page.get_by_role("link", name="Plus").click()
    expect(page.locator("#fate")).to_be_visible()
    phone.sees("Hors ligne : copie gardée")
    page.get_by_text("Destin du personnage").click()
    page.get_by_role("button", name="Prendre sa retraite").click()
    phone.sees("seuls tes PV et tes notes")
    open_tab(phone, "Carnet")
    expect(shown).to_have_text("11")
    for text in ("Il ment", "Il ment, et boite de l’autre pied."):
        page.get_by_role("link", name="Capitaine Orlo").click()
        phone.sees("Une jambe de bois.")
        expect(page.locator("#panel img")).to_have_js_property("naturalWidth", STAND_IN_WIDTH)
        phone.fill("Pour moi", text)
        page.get_by_role("button", name="Fermer", exact=True).click()
    phone.sees("4 changements en attente")

    # The proxy is back before the site, and a second tab holds the same taps.
    caddy.site.close()
    caddy.start()
    page.add_init_script("{ const now = Date.now; Date.now = () => now() + 36e5 }")
    page.reload()
    phone.sees("4 changements en attente")
    page.context.new_page().goto(page.url)
    caddy.site.start()
    expect(page.locator("#stale")).to_be_hidden()
    eventually(lambda: not [name for name in kept(phone) if ":prose-" in name or ":gesture:" in name])
    assert (fresh(hero).life, fresh(hero).is_active, Entry.objects.count()) == (11, True, before + 2)
    assert Writings.objects.get(character=hero).notes == "Revoir le passeur."
    assert Note.objects.get().text == "Il ment, et boite de l’autre pied."
    expect(shown).to_have_text("11")
    assert audit.differences() == []
    phone.go(reverse("notebook", args=[cast.campaign.pk])).tap("Capitaine Orlo")
    expect(page.locator("#panel img")).to_have_js_property("naturalWidth", 64)


def test_no_secret_is_kept_and_nothing_outlives_a_seat(caddy, hosted, cast):
    evening = Evening(cast)
    home = reverse("campaigns:home", args=[cast.campaign.pk])
    sheet = reverse("characters:sheet", args=[evening.ysolde.pk])
    orlo = lore.entry(cast, "npc", "Capitaine Orlo", notes="C’est le traître.")
    revealed = lore.reveal(cast, orlo, evening.ysolde)

    mj = hosted.laptop(cast.mj)
    for _ in ("as the MJ", "through a player's eyes"):
        with mj.page.expect_response("**/hors-ligne/plan/**") as asked:
            mj.go(sheet)
        assert (asked.value.json()["plan"], kept(mj)) == (None, {})
        cast.mj.post(reverse("campaigns:view_as", args=[cast.owner.seat.pk]))
    cast.mj.post(reverse("campaigns:view_as_mj", args=[cast.campaign.pk]))

    phone = all_kept(hosted.phone(cast.owner).go(home))
    assert phone.base + "/panel" + orlo.url in kept(phone)
    assert "traître" not in str(kept(phone))
    assert cast.mj.post(revealed["undo"]).status_code == 200
    phone.page.add_init_script(THREE_DAYS_LATER)
    assert "Orlo" not in str(kept(all_kept(phone.go(home))))

    party = Party([cast.mj.user, cast.owner.user, "Cléo", "Dan", "Eva"]).start()
    phone.page.evaluate("localStorage[document.body.dataset.who + ':prose-unsent'] = '{}'")
    before = kept(phone)
    phone.go(party.url("game")).page.locator("#own-look button").first.click()
    expect(phone.page.locator("[data-secret]")).to_be_visible()
    assert kept(phone.go(reverse("tables:sign_out"))) == before

    phone.page.wait_for_selector("form[data-confirm]")
    phone.tap("Me déconnecter quand même")
    phone.sees("1 changement en attente")
    phone.tap("Confirmer")
    phone.sees("À bientôt")
    assert kept(phone) == {}

    draft = f"{cast.owner.seat.pk}:prose-unsent"
    phone.page.evaluate("name => localStorage[name] = '{}'", draft)
    with phone.page.expect_response("**/hors-ligne/plan/**"):
        phone.go("/connexion/")
    phone.page.evaluate("caches.keys().then(() => new Promise((done) => setTimeout(done, 200)))")
    assert phone.page.evaluate("name => name in localStorage", draft)

    other = all_kept(hosted.phone(cast.teammate).go(home))
    assert "Brann" in str(kept(other))
    seats.remove(cast.mj.actor, seat=cast.teammate.seat)
    other.sees("Tu n’as plus cette place")
    eventually(lambda: kept(other) == {})
    caddy.stop()
    other.page.goto(other.base + home)
    other.sees("s’ouvrira dès son retour")
    expect(other.page.locator("#doors a")).to_have_count(0)
