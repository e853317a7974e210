"""A character is made on a phone under the MJ's eyes, then equipped."""

import re

from django.urls import reverse
from playwright.sync_api import expect

from characters.models import Character
from rulebook.terms import Zone
from tables.journal import audit
from tests.support.cards import make_card
from tests.support.characters import give, make_character
from tests.support.photos import photo


def fits(screen):
    assert screen.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_character_is_created_on_a_phone_then_equipped(screens, cast):
    mj = screens.laptop(cast.mj).go(reverse("characters:party", args=[cast.campaign.pk]))
    phone = screens.phone(cast.owner).go(reverse("characters:mine", args=[cast.campaign.pk]))
    page = phone.page

    def on_to(title):
        fits(phone)
        phone.tap("Continuer")
        expect(page.get_by_role("heading", name=title)).to_be_visible()
        phone.settled()

    phone.tap("Créer mon personnage")
    phone.settled().fill("Nom", "Ysolde")
    phone.tap(page.get_by_text("Voir les 48 races"))
    phone.tap("Humain")
    phone.fill("Classe", "Chevalière")
    on_to("Couleurs et origines")
    mj.sees("En création · Origines")
    mj.tap("Ysolde")

    for colour in ("Blanc", "Rouge"):
        page.get_by_role("checkbox", name=colour).check()
    phone.fill("Plan d’origine", "Dominaria")
    phone.fill("Tribu, cité ou guilde", "Bénalia")
    on_to("Points de base")
    expect(mj.page.locator("#hero")).to_contain_text("Dominaria")

    phone.tap("Monter\u00a0: Chance")
    expect(page.locator("#spent")).to_have_text("11")
    phone.tap("Continuer")
    phone.sees("Il y a 10 points à répartir")
    phone.tap("Baisser\u00a0: Intellect")
    on_to("Compétences")
    phone.sees("Montures et manœuvres en selle")
    on_to("Jeton d’arpenteur")

    phone.tap(page.get_by_text("Autres idées").first)
    phone.tap("Lancez une pièce")
    page.reload()
    expect(page.locator("#token-preview")).to_have_attribute("src", re.compile("text0=Lancez"))
    expect(page.locator("#token-preview")).to_have_js_property("naturalWidth", 744)
    page.get_by_label("Texte").last.focus()
    expect(page.locator("#token-preview")).to_be_in_viewport(ratio=0.4)
    on_to("Portrait et histoire")

    upload = {"name": "moi.jpg", "mimeType": "image/jpeg", "buffer": photo("JPEG")}
    page.get_by_label("Portrait").set_input_files(upload)
    expect(mj.page.locator("#hero img")).to_be_visible()
    phone.fill("Mission personnelle", "Retrouver son frère")
    expect(mj.page.get_by_label("Mission personnelle")).to_have_value("Retrouver son frère")
    on_to("Tout est là")
    phone.tap("Proposer au MJ")
    phone.sees("Ta fiche attend l’accord du MJ")
    mj.tap("Accepter")
    expect(page.locator("#review")).to_be_hidden()

    def both_show(score, total):
        for screen in (phone, mj):
            expect(screen.page.locator(f"#{score} b")).to_have_text(total)

    expect(page.locator("#legality")).to_contain_text("Illégal · 0/40")
    hero = Character.objects.get()
    both_show("score-charisma", "3")
    lance = make_card("Lance de frêne", "{2}", "Artefact : équipement")
    tags = {"class_linked": True, "characteristic": "dexterity", "attack": 2, "skills": "Joute"}
    give(cast, hero, lance, zone=Zone.BARDA, **tags)
    page.reload()
    both_show("score-charisma", "4")
    both_show("score-dexterity", "5")
    both_show("attack", "3")
    phone.tap(page.locator("#score-dexterity"))
    expect(page.locator("#working")).to_contain_text("Lance de frêne (barda)+3")
    phone.tap("Fermer")
    expect(mj.page.locator("#skills")).to_contain_text("Joute")

    phone.tap("Lance de frêne")
    phone.sees("Laisser")
    phone.tap("Laisser")
    both_show("score-charisma", "3")
    both_show("score-dexterity", "2")
    both_show("attack", "1")
    expect(mj.page.locator("#skills")).not_to_contain_text("Joute")

    mj.tap("Donner XP")
    mj.page.get_by_label("XP", exact=True).fill("2")
    mj.tap("Donner", exact=True)
    phone.tap("Parcours")
    both_show("xp", "2")
    phone.settled()
    fits(phone)
    assert audit.differences() == []


def test_abandoning_a_creation_leads_back_to_its_start(screens, cast):
    draft = make_character(cast, cast.owner, status="draft")
    phone = screens.phone(cast.owner).go(reverse("characters:summary", args=[draft.pk]))
    phone.tap("Abandonner cette création")
    phone.tap("Confirmer")
    phone.sees("Ton étincelle s’allume")
