"""The widget in a browser, against the real endpoints, inside a form that the test serves."""

import json

import pytest
from django.template import Context, Template
from django.urls import reverse
from playwright.sync_api import expect

from cards import basics, intake
from cards.intake.fields import CardsField
from tests.support.cards import make_card, reprint
from tests.support.intake import add, paste, widget

FORM = """<form id="host" class="card stack narrow" method="post" action="/essai/">
  {% card_intake "intake" campaign single=single %}<button class="btn btn-primary">Donner</button></form>"""
MOUNT = """async (html) => {
  main.removeAttribute("data-live");
  main.innerHTML = window.fresh = html;
  await import("/static/js/intake.js");
}"""
TYPE_AND_ENTER = """(field, text) => {
  field.value = text;
  field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
}"""
MORPH = """async () => {
  const { morph } = await import("/static/js/core/morph.js");
  morph(host, new DOMParser().parseFromString(window.fresh, "text/html").forms.host);
}"""


@pytest.fixture
def shock(screens, cast):
    make_card("Épée flamboyante", "1R", "Enchantement : aura", name_en="Flaming Sword")
    make_card("Chorale des anges", "3WW", "Créature : ange")
    return make_card("Choc", "R", "Éphémère", name_en="Shock")


def host(screen, cast, single=False):
    """Open the form. Returns a function that sends it and gives the picks."""
    html = Template(FORM).render(Context({"campaign": cast.campaign, "single": single}))
    sent = []

    def answer(route):
        sent.extend(line for line in route.request.post_data.splitlines() if line.startswith("["))
        return route.fulfill(json={})

    def send():
        with screen.page.expect_response("**/essai/"):
            screen.tap("Donner")
        expect(widget(screen).locator("[data-part=value]")).to_have_value("")
        picks = intake.resolve(CardsField().clean(sent.pop()), intake.scope_at(cast.mj.seat))
        return {pick.printing.card.name: pick for pick in picks}

    screen.page.route("**/essai/", answer)
    screen.go(reverse("cards:detail", args=[basics.PRINTING_IDS["R"]]))
    screen.page.evaluate(MOUNT, html)
    return send


def quantities(picks):
    return {name: pick.quantity for name, pick in picks.items()}


def test_searching_from_the_keyboard(screens, cast, shock):
    screen = screens.laptop(cast.mj)
    page, send = screen.page, host(screen, cast)
    other = reprint(shock, "rtr", set_name="Retour sur Ravnica", special=True)
    page.get_by_role("combobox").focus()
    page.keyboard.type("4 choc\nshock\népé\ncho")
    expect(page.get_by_role("option")).to_have_count(2)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.get_by_role("combobox")).to_be_focused()
    screen.sees("7 cartes choisies")
    page.get_by_role("combobox").evaluate(TYPE_AND_ENTER, "chorale des singes")
    screen.sees("1 ligne à vérifier")
    expect(page.locator("[data-part=waiting] [data-choices]")).to_contain_text("Chorale des anges")
    screen.tap("Tout écarter")
    screen.tap("Un de plus : Choc")
    screen.tap("Un de moins : Épée")
    screen.tap("Choc Rouge")
    screen.tap("Retour sur Ravnica")
    page.evaluate(MORPH)
    screen.tap("Filtres")
    page.get_by_label("Valeur de mana").select_option("2")
    screen.tap(page.get_by_role("option", name="Épée flamboyante"))
    picks = send()
    assert quantities(picks) == {"Choc": 6, "Chorale des anges": 1, "Épée flamboyante": 1}
    assert picks["Choc"].printing == other


def test_a_pasted_list_on_a_phone(screens, cast, shock):
    screen = screens.phone(cast.owner)
    page, send = screen.page, host(screen, cast)
    paste(screen, "4 Choc\n4 Shock\n2 Epée flamboyant\nShok\n3 Les anges qui chantent\nZorglub\nRien du tout")
    screen.sees("5 lignes à vérifier")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert "undecided" in json.loads(page.locator("[name=cards]").input_value())[1]
    lines = page.locator("[data-part=waiting] li")
    screen.tap("Corriger les coquilles")
    screen.tap(lines.filter(has_text="Shok").get_by_role("button", name="Choc"))
    screen.tap(lines.filter(has_text="Les anges").get_by_role("button", name="Chercher"))
    add(screen, "chorale")
    screen.tap(lines.filter(has_text="Rien").get_by_role("button", name="Écarter"))
    screen.tap("Garder toutes les inconnues")
    screen.tap("Saisir une carte")
    screen.fill("Nom de la carte", "Lame d’os")
    screen.fill("Coût", "noir")
    screen.tap("Ajouter cette carte")
    screen.sees("Écris le coût")
    screen.fill("Coût", "1B")
    picks = send()  # The card left in the drawer comes too.
    expected = {"Choc": 9, "Épée flamboyante": 2, "Chorale des anges": 3, "Zorglub": 1, "Lame d’os": 1}
    assert quantities(picks) == expected
    assert picks["Lame d’os"].printing.card.colours == "B"


def test_a_long_file_is_paged_and_a_bad_one_explained(screens, cast):
    screen = screens.laptop(cast.mj)
    send = host(screen, cast)
    screen.tap("Coller une liste")
    file = screen.page.get_by_label("Ou un fichier")
    file.set_input_files({"name": "a.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.7"})
    screen.sees("pas une liste de cartes")
    names = "\n".join(f"2 Carte no {n}" for n in range(250))
    file.set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": names.encode()})
    screen.sees("Page 1 sur 25")
    screen.tap("Garder toutes les inconnues")
    screen.tap("Vider")
    screen.tap("Remettre")
    screen.sees("500 cartes choisies")
    expect(screen.page.locator("[data-part=chosen] li")).to_have_count(100)
    assert len(send()) == 250


def test_a_single_card(screens, cast, shock):
    screen = screens.phone(cast.mj)
    send = host(screen, cast, single=True)
    add(screen, "épée", "4 choc")
    assert quantities(send()) == {"Choc": 1}
