"""A first evening from an empty installation, through the screens alone."""

from urllib.parse import urlsplit

from django.core.management import call_command
from playwright.sync_api import expect

from characters.models import Character
from tables.accounts.setup import setup_path
from tests.support import intake, scryfall

PASSWORD = "sept lieues de brume"
UPGRADES = ["Fructification", "Mental", "Combativité", "Santé", "Barda", "Puissance", "Carrière", "Ambition"]


def go_to(screen, section):
    screen.settled().tap(
        screen.page.get_by_role("navigation", name="Campagne").get_by_role("link", name=section, exact=True)
    )
    expect(screen.page.locator("nav [aria-current=page]").first).to_have_text(section)
    return screen.settled()


def found_a_campaign(mj):
    mj.go(setup_path())
    for label, text in {
        "Ton nom": "Maud",
        "Identifiant": "maud",
        "Mot de passe": PASSWORD,
        "Confirmation": PASSWORD,
    }.items():
        mj.fill(label, text)
    mj.tap("Créer mon compte")
    mj.fill("Nom de la campagne", "Les Marches grises")
    mj.tap("Créer la campagne")
    return urlsplit(mj.page.locator("#share-url").input_value()).path


def join(phone, link, name):
    with phone.go(link).budget(2):
        phone.fill("Ton prénom", name)
        phone.tap("Rejoindre la table")
    return phone


def create_character(phone, mj, name, race, vocation, colour):
    def on_to(title):
        phone.tap("Continuer")
        expect(phone.page.get_by_role("heading", name=title)).to_be_visible()
        phone.settled()

    phone.tap("Créer mon personnage")
    for label, text in {"Nom": name, "Race": race, "Classe": vocation}.items():
        phone.settled().fill(label, text)
    on_to("Couleurs et origines")
    phone.page.get_by_role("checkbox", name=colour).check()
    phone.fill("Plan d’origine", "Dominaria")
    for title in (
        "Points de base",
        "Compétences",
        "Jeton d’arpenteur",
        "Portrait et histoire",
        "Tout est là",
    ):
        on_to(title)
    phone.tap("Proposer au MJ")
    mj.tap("À faire")
    mj.tap(f"{name} attend ton accord")
    mj.page.wait_for_url("**/personnages/**")
    mj.settled().tap("Accepter")
    expect(phone.page.locator("#vitals")).to_contain_text("500")


def test_a_first_evening(screens, tmp_path):
    mj = screens.laptop()
    link = found_a_campaign(mj)
    lea, noe = join(screens.phone(), link, "Léa"), join(screens.phone(color_scheme="dark"), link, "Noé")
    expect(mj.page.locator("#seated")).to_contain_text("Noé")

    create_character(noe, mj, "Faël", "Elfe", "Ranger", "Vert")
    create_character(lea, mj, "Grizzik", "Gobelin", "Guerrier", "Rouge")

    shock = {"name": "Shock", "number": "1", "mana_cost": "{R}", "type_line": "Instant"}
    sword = {
        "name": "Short Sword",
        "number": "2",
        "mana_cost": "{1}",
        "type_line": "Artifact — Equipment",
        "colors": [],
    }
    rows = [scryfall.entry(**shock), scryfall.french("Choc", **shock)]
    rows += [scryfall.entry(**sword), scryfall.french("Épée courte", **sword)]
    (tmp_path / "cards.jsonl.gz").write_bytes(scryfall.bulk(rows))
    call_command("import_cards", tmp_path / "cards.jsonl.gz")
    mj.tap("Donner des cartes")
    intake.add(mj.settled(), "2 choc", "2 shock", "epee courte")
    intake.paste(mj, "1 Gri-gri de grand-mère", keep_unknown=True)
    mj.tap("Donner, puis étiqueter")
    mj.sees("6 cartes")
    go_to(lea, "Cartes").sees("Gri-gri de grand-mère")

    go_to(mj, "Jeu")
    go_to(lea, "Fiche")
    on_phone = lea.page.locator("#vitals [data-life]")
    on_laptop = mj.page.locator("form:has([aria-label='Grizzik perd 1 PV']) [data-life]")
    with lea.budget(1):
        lea.tap("Grizzik perd 1 PV")
    expect(on_laptop).to_have_text("14")
    mj.tap("Grizzik perd 1 PV")
    expect(on_phone).to_have_text("13")

    go_to(mj, "Préparer").fill("Titre", "Le Péage")
    mj.tap("Écrire le scénario")
    mj.sees("Prêt à jouer")
    workshop = urlsplit(mj.page.url).path
    mj.settled().fill("Accroche", "Un pont, et quelqu’un dessous.")
    mj.sees("Enregistré")
    mj.tap("Créer une boutique")
    mj.page.get_by_label("Armurerie").check()
    mj.fill("Enseigne", "La Forge basse")
    mj.tap("Créer la boutique")
    mj.sees("Les rayons sont vides")
    intake.add(mj.settled(), "2 short sword")
    mj.tap("Mettre en rayon")
    price = mj.page.get_by_label("Épée courte : prix")
    price.fill("1,50 €")
    price.press("Enter")
    mj.sees("150")
    mj.settled().go(workshop).tap("Lancer le scénario")
    mj.tap("Commencer le scénario")
    mj.tap("Ouvrir La Forge basse")

    with noe.budget(3):
        noe.tap("Boutique ouverte")
        noe.sees("Épée courte")
        noe.settled().tap("Épée courte")
        noe.sees("Dans tes couleurs")
        noe.tap("Acheter")
    expect(noe.page.locator("#vitals-gold")).to_have_text("350 PO")
    with lea.budget(4):
        lea.tap("Boutique ouverte")
        lea.sees("Épée courte")
        lea.settled().tap("Vendre")
        expect(lea.page.locator("#goods")).to_be_visible()
        lea.settled().tap("Épée courte")
        lea.sees("La moitié de")
        lea.tap("Vendre")
    expect(lea.page.locator("#vitals-gold")).to_have_text("575 PO")

    mj.tap("Terminer le scénario")
    mj.tap(mj.page.get_by_role("region", name="Grizzik").get_by_label("Meilleur joueur"))
    mj.tap("Clore le scénario")
    for phone, upgrade, cost in ((lea, "Santé ×2", 3), (noe, "Mental ×1", 2)):
        phone.tap("Intermède")
        phone.tap(phone.page.get_by_label("Volonté"))
        phone.tap("Valider")
        for name in UPGRADES:
            expect(phone.page.locator("#offers")).to_contain_text(name)
        phone.settled().tap(phone.page.get_by_label(upgrade))
        expect(phone.page.locator("#before-after")).to_contain_text("25" if phone is lea else "Main")
        phone.tap(f"Dépenser {cost}")
    expect(lea.page.locator("#vitals")).to_contain_text("/ 25 PV")
    go_to(noe, "Fiche")
    assert list(Character.objects.values_list("max_life", "hand", "xp")) == [(15, 7, 0), (25, 6, 0)]

    with lea.budget(2):
        go_to(lea, "Journal").tap("Annuler cette action")
    expect(lea.page.locator("#vitals")).to_contain_text("/ 15 PV")
    go_to(mj, "Journal").tap(
        mj.page.locator("li", has_text="Faël achète").filter(has_text="Épée").get_by_role("button")
    )
    expect(noe.page.locator("#vitals-gold")).not_to_have_text("350 PO")
    call_command("check_journal")
