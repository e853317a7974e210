from django.urls import reverse
from playwright.sync_api import expect

from shops.models import Shop
from tables.journal import audit
from tests.support import intake
from tests.support.cards import make_card
from tests.support.cast import Cast
from tests.support.characters import make_character
from tests.support.pictures import png


def add(mj, prompt, title, kind=None):
    field = mj.page.get_by_label(prompt).first
    if kind:
        field.locator("..").get_by_label("Sorte d’élément").select_option(label=kind)
    field.fill(title)
    field.press("Enter")
    expect(mj.page.locator("#panel").get_by_label("Titre", exact=True)).to_have_value(title)


def write(mj, label, text):
    field = mj.page.get_by_label(label).last
    field.fill(text)
    expect(field.locator("..")).to_contain_text("Enregistré")


def test_a_scenario_is_prepared_exported_imported_and_opened(screens, cast, tmp_path):
    make_card("Troll des ponts", "{3}{G}", "Creature — Troll", plane="Ravnica")
    make_card("Baume", "{W}", "Instant", plane="Ravnica", price=20)
    make_character(cast, cast.owner)
    mj = screens.laptop(cast.mj).go(reverse("prep:list", args=[cast.campaign.pk]))
    mj.fill("Titre", "Le Péage")
    mj.page.get_by_label("Plan", exact=True).fill("Ravnica")
    mj.tap("Écrire le scénario")
    mj.sees("Il faut au moins un combat")
    mj.settled()
    write(mj, "Accroche", "Un pont, et quelqu’un **dessous**.")

    add(mj, "Nouvelle scène", "Le pont")
    write(mj, "Texte à révéler aux joueurs", "Un [[Troll des ponts]] attend.")
    write(mj, "Tes notes", "Il a peur des chèvres.")
    mj.page.get_by_label("Illustration").set_input_files(
        {"name": "pont.png", "mimeType": "image/png", "buffer": png()}
    )
    expect(mj.page.locator(".thumb")).to_be_visible()
    mj.tap("Terminé")

    add(mj, "Ajouter ici", "Le troll", kind="Combat")
    mj.fill("PV de l’ennemi", "25")
    mj.page.get_by_label("Rôle des cartes").select_option(label="Chef")
    intake.add(mj, "tro", id="item-cards")
    mj.tap("Terminé")
    mj.sees("pas encore validées")
    mj.tap("Renoncer")
    mj.tap("Ajouter ces cartes")
    expect(mj.page.locator("#role-leader")).to_contain_text("Troll des ponts")
    mj.tap("Terminé")
    mj.sees("Combat · 25")

    mj.tap("Créer une boutique")
    mj.fill("Enseigne", "La Fiole")
    mj.page.get_by_label("La garnir pour moi").uncheck()
    mj.tap("Créer la boutique")
    mj.page.wait_for_url("**/boutiques/**")
    intake.add(mj.settled(), "3 baume")
    mj.tap("Mettre en rayon")
    mj.sees("reçoit 3")
    mj.go(reverse("prep:scenario", args=[cast.campaign.scenarios.get().pk]))
    expect(mj.page.get_by_role("checkbox", name="La Fiole")).to_be_checked()
    mj.tap(mj.page.get_by_role("checkbox", name="Ysolde"))
    mj.sees("Ysolde n’a pas de deck")
    with mj.page.expect_download() as download:
        mj.tap("Exporter")
    download.value.save_as(tmp_path / "scenario.json")

    elsewhere = Cast()
    make_character(elsewhere, elsewhere.owner, "Brann")
    other = screens.laptop(elsewhere.mj).go(reverse("prep:list", args=[elsewhere.campaign.pk]))
    phone = screens.phone(elsewhere.owner).go(reverse("play:table", args=[elsewhere.campaign.pk]))
    upload = other.page.get_by_label("Fichier d’un scénario")
    upload.set_input_files({"name": "pont.json", "mimeType": "application/json", "buffer": png()})
    other.tap("Importer")
    other.sees("n’est pas un scénario")
    upload.set_input_files(tmp_path / "scenario.json")
    other.tap("Importer")
    other.sees("Combat · 25")
    other.tap("Lire et imprimer")
    other.sees("Il a peur des chèvres.")
    other.tap("Revenir au scénario")
    other.tap("Lancer le scénario")
    other.tap("Commencer le scénario")

    phone.sees("quelqu’un dessous")
    expect(phone.page.locator("body")).not_to_contain_text("Troll des ponts")
    other.settled()
    with other.budget(1):
        other.tap("Révéler")
    phone.tap("Troll des ponts")
    expect(phone.page.locator("#panel-title")).to_have_text("Troll des ponts")
    assert (
        phone.page.locator("main img[src*='/images/']").evaluate(
            "image => image.decode().then(() => image.naturalWidth)"
        )
        == 64
    )
    assert "chèvres" not in phone.page.content()
    with other.budget(1):
        other.tap("Ouvrir La Fiole")
    phone.sees("La Fiole")
    assert Shop.objects.get(campaign=elsewhere.campaign).stock.get().quantity == 3
    assert audit.differences() == []
