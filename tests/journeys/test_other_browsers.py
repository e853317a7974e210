"""A first evening, with a fight and the XP form, in WebKit and in Firefox."""

from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from selenium.webdriver import Keys

from characters.models import Character
from tables.accounts.setup import setup_path
from tables.journal import audit
from tables.models import Seat
from tests.support.cards import make_card
from tests.support.cast import Person
from tests.support.characters import make_deck
from tests.support.engines import ENGINES, window

PASSWORD = "sept lieues de brume"
STEPS = ["Points de base", "Compétences", "Jeton d’arpenteur", "Portrait et histoire", "Tout est là"]
LIFE = "#vitals [data-life]"


def found_and_join(mj, phone):
    mj.go(setup_path()).fill("Ton nom", "Maud").fill("Identifiant", "maud")
    mj.fill("Mot de passe", PASSWORD).fill("Confirmation", PASSWORD).tap("Créer mon compte")
    mj.fill("Nom de la campagne", "Les Marches grises").tap("Créer la campagne")
    link = urlsplit(mj.find("#share-url").get_attribute("value")).path
    phone.go(link).fill("Ton prénom", "Léa").tap("Rejoindre la table")
    mj.sees("Léa", "#seated")


def create_and_equip(mj, phone):
    phone.tap("Créer mon personnage").fill("Nom", "Grizzik").fill("Race", "Gobelin").fill(
        "Classe", "Guerrier"
    )
    phone.tap("Continuer").tap("Rouge").fill("Plan d’origine", "Dominaria")
    for title in STEPS:
        phone.tap("Continuer").sees(title, "h1, h2")
    phone.tap("Proposer au MJ")
    mj.tap("À faire", "nav a").tap("Grizzik", "#todo a").tap("Accepter")
    phone.sees("500", "#vitals")
    mj.tap("Donner des cartes").fill("", "2 choc" + Keys.ENTER, "[data-part=query]")
    mj.sees("2 cartes choisies").tap("Donner, puis étiqueter").sees("Choc", "form *")
    phone.tap("Cartes", ".tabbar a").tap("Choc").sees("Deux blessures.").tap("Fermer", "[data-close]")

    phone.tap("Fiche", ".tabbar a").sees("Charisme").tap("Grizzik perd 1 PV").sees("14", "#pulse")
    underline = "return getComputedStyle(document.querySelector('#attack > span')).textDecorationStyle"
    assert phone.run(underline) == "dotted"
    phone.tap("Notes", ".parts a").sees("Mes notes")
    phone.fill("Mes notes", "Un pont.").sees("Enregistré")


def play_and_buy(mj, phone):
    mj.tap("Préparer", "nav a").fill("Titre", "Le Péage").tap("Écrire le scénario").sees("Prêt à jouer")
    workshop = urlsplit(mj.driver.current_url).path
    mj.tap("Créer une boutique").tap("Armurerie").fill("Enseigne", "La Forge basse").tap("Créer la boutique")
    mj.sees("Les rayons sont vides").fill("", "epee courte" + Keys.ENTER, "[data-part=query]")
    mj.sees("1 carte choisie").tap("Mettre en rayon").find("input", "Épée courte : prix")
    mj.go(workshop).tap("Lancer le scénario").tap("Commencer le scénario").tap("Ouvrir La Forge basse")
    phone.tap("Boutique ouverte").sees("Épée courte").tap("Épée courte").sees("Dans tes couleurs")
    phone.tap("Acheter", "button").sees("350 PO", "#vitals-gold")


def fight(mj, phone):
    hero = Character.objects.get()
    make_deck(SimpleNamespace(mj=Person(None, Seat.objects.get(is_mj=True)), campaign=hero.campaign), hero)
    mj.tap("Combat", ".toolbelt a").sees("Improviser un combat")
    form, button = (mj.find(one).rect for one in ("#new-fight", "#new-fight > button"))
    assert form["y"] + form["height"] == pytest.approx(button["y"] + button["height"], abs=2)
    mj.tap("Commencer le combat")
    phone.tap("Combat en cours").sees("", "#arena")
    phone.tap("L’adversaire perd 5 PV").tap("Grizzik perd 5 PV").sees("9", LIFE)
    mj.sees("15", "#enemy [data-life]").tap("Victoire")
    phone.fill("Cartes au cimetière et en exil", "16").tap("Calculer les pertes")
    phone.tap("Automate", "[type=checkbox]").tap("Montagne", "[type=checkbox]")
    phone.sees("2 sur 2").tap("Rendre").sees("Choisis ton butin")
    phone.fill("", "choc" + Keys.ENTER, "[data-part=query]").tap("Prendre cette carte").sees("Tout est réglé")


def spend_xp(mj, phone):
    mj.tap("Jeu", "nav a").tap("Terminer le scénario").tap("Meilleur joueur").sees("", "h1").tap(
        "Clore le scénario"
    )
    phone.tap("Intermède").tap("Volonté").tap("Valider").tap("Santé ×2").sees("25", ".shifts")
    phone.tap("Dépenser 3").sees("/ 25 PV", "#vitals")


@pytest.mark.slow
@pytest.mark.parametrize("engine", ENGINES)
def test_a_first_evening_with_a_fight_and_the_xp_form(engine, transactional_db, server):
    make_card("Choc", "R", "Éphémère", text="Deux blessures.")
    make_card("Épée courte", "1", "Artefact : équipement", price=150)
    with window(engine, server.url, 1280) as mj, window(engine, server.url, 360) as phone:
        found_and_join(mj, phone)
        create_and_equip(mj, phone)
        play_and_buy(mj, phone)
        fight(mj, phone)
        spend_xp(mj, phone)
    server.wait_until_idle()
    assert Character.objects.values_list("max_life", "gold", "xp").get() == (25, 330, 0)
    assert audit.differences() == []
