"""An evening out of combat, within the tap budgets."""

import re

from django.urls import reverse
from playwright.sync_api import expect

from scenarios.play.queries import wounds
from scenarios.prep.models import ItemCard
from shops.models import Shop
from tables.journal import audit
from tests.support import intake
from tests.support.characters import make_character, make_deck
from tests.support.play import Evening, fresh, spell, url


def prepare(cast):
    evening = Evening(cast, started=False)
    make_character(cast, None, "Orchis", colours="B", race="Elfe", classes=["Sorcier"])
    deck = make_deck(cast, evening.ysolde, lands=18)
    balm = spell("Baume du pèlerin", "1W", "Éphémère", "You gain 3 life.")
    balm.card.text = "Tu gagnes 3 PV."
    balm.card.save()
    evening.holds(balm, decks=[deck.pk])
    evening.holds(spell("Vague scélérate", "2U"))
    evening.holds("W", 2)
    evening.holds("U")
    evening.holds(spell("Brasier", "{X}{R}"))
    evening.ysolde.writings.mission = "Retrouver la cloche volée à son ordre."
    evening.ysolde.writings.save()
    quay = evening.item(
        "scene",
        "Le quai des brumes",
        text="La marée a laissé sur le quai une barque vide, et sa lanterne brûle encore.",
        notes="Le passeur se cache sous le ponton.",
    )
    evening.item("scene", "La salle des cloches")
    evening.item("npc", "Le passeur", scene=quay, text="Un vieil ondin aux doigts palmés.")
    evening.item("test", "Sauter dans la barque", scene=quay, characteristic="dexterity", die="d8")
    evening.fight = evening.item("fight", "Les noyés", scene=quay, enemy_life=18)
    quest = evening.item("quest", "Rallumer le phare", is_main=True, reward_gold=101)
    ItemCard.objects.create(item=quest, role="reward", printing=spell("Lueur du phare"))
    evening.scenario.shops.add(Shop.objects.create(campaign=cast.campaign, name="Au Filet percé"))
    return evening


def choose(screen, label):
    screen.tap(screen.page.locator("#panel").get_by_label(label, exact=True))


def test_an_evening_out_of_combat(screens, cast):
    evening = prepare(cast)
    ysolde, brann = evening.ysolde, evening.brann
    mj = screens.laptop(cast.mj).go(url("screen", cast.campaign))
    phone = screens.phone(cast.owner, color_scheme="dark").go(url("table", cast.campaign))

    mj.tap("Commencer")
    mj.page.get_by_role("checkbox", name="Orchis").uncheck()
    mj.tap("Commencer le scénario")
    mj.sees("Pas encore là")
    mj.settled()
    phone.sees("La Tour noyée")

    with mj.budget(1):
        mj.tap("Révéler Le quai des brumes")
    phone.sees("sa lanterne brûle encore")
    assert "sous le ponton" not in phone.page.content()

    with mj.budget(1):
        mj.tap("Ysolde perd 1 PV")
    expect(phone.page.locator("#vitals [data-life]")).to_have_text("14")
    expect(mj.page.locator("#latest li").first).to_contain_text("Ysolde : −1 PV")
    with mj.budget(2):
        mj.tap("Annuler cette action")
    expect(phone.page.locator("#vitals [data-life]")).to_have_text("15")

    with mj.budget(1):
        mj.tap("Ouvrir Au Filet percé")
    expect(phone.page.locator("#banners")).to_contain_text("Au Filet percé")

    with mj.budget(3):
        mj.tap("Donner", exact=True)
        mj.fill("Montant", "1,01 €")
        mj.tap("Verser")
    expect(phone.page.locator("#vitals-gold")).to_have_text("551 PO")

    phone.go(reverse("campaigns:journal", args=[cast.campaign.pk]))
    with mj.budget(4):
        mj.tap("Test", exact=True)
        expect(mj.page.locator("#odds")).to_contain_text("Choisis une caractéristique.")
        choose(mj, "Chance")
        choose(mj, "D8 Complexe")
        expect(mj.page.locator("#odds")).to_contain_text("50 %")
        mj.tap("Demander le test")
    phone.sees("1 ou moins sur D8")
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert phone.page.locator(".banner", has_text="sur D8").bounding_box()["width"] > 300
    phone.page.evaluate("document.documentElement.style.fontSize = ''")
    with phone.budget(1):
        phone.tap("Lancer")
    expect(mj.page.locator(".attempts .face")).to_have_count(1)
    mj.fill("Dé réel de Brann", "4")
    mj.tap("Valider pour Brann")
    phone.sees("Brann réussit son test de Chance : 4 sur D8 (dé réel), il fallait 4 ou moins.")

    mj.tap("Dégâts")
    choose(mj, "5")
    choose(mj, "Brann")
    mj.page.get_by_label("Adversaire touché").select_option(str(evening.fight.pk))
    expect(mj.page.locator("#forecast")).to_contain_text("D12+2")
    mj.page.get_by_text("Armures, dés réels").click()
    mj.fill("Dé réel pour Brann", "12")
    mj.fill("Dé réel pour l’adversaire", "4")
    mj.tap("Lancer et appliquer")
    mj.sees("déjà 6 dégâts")
    assert (fresh(brann).life, wounds.pending(fresh(cast.campaign), evening.fight)) == (0, 6)

    with phone.budget(4):
        phone.tap("Table", exact=True)
        phone.sees("Le groupe")
        phone.settled()
        phone.tap("Jouer une carte")
        phone.tap(phone.page.get_by_role("link", name="Baume du pèlerin"))
        phone.sees("Ton deck passera à 40/40")
        phone.tap("Jouer cette carte")
    for screen in (mj, phone):
        expect(screen.page.locator(".spotlight")).to_contain_text(
            re.compile("Tu gagnes 3 PV.*Vitesse rapide", re.S)
        )
    mj.tap("Soigner")
    choose(mj, "Brann")
    mj.tap("Appliquer")
    phone.sees("Brann : +3 PV (Baume du pèlerin), 3/15.")
    expect(phone.page.locator(".spotlight")).to_have_count(0)

    phone.tap("Jouer une carte")
    phone.tap(phone.page.get_by_role("link", name="Brasier"))
    phone.fill("Valeur de X", "2")
    phone.sees("Brasier, Île et 2 × Montagne")
    phone.page.get_by_text("Changer les sources").click()
    phone.page.get_by_label("Île").select_option("0")
    phone.sees("Ces sources ne paient pas le coût.")
    phone.page.get_by_label("Montagne").select_option("3")
    phone.sees("Brasier et 3 × Montagne")
    phone.tap("Jouer cette carte")
    mj.sees("Illégal 37/40")
    mj.tap("C’est réglé")

    mj.tap("Accomplir")
    mj.sees("Qui se partage")
    mj.tap("Verser la récompense")
    phone.sees("Accomplie")
    assert (fresh(ysolde).gold, fresh(brann).gold) == (602, 600)

    mj.tap("Donner", exact=True)
    mj.tap(mj.page.get_by_label("Que donner").get_by_role("link", name="Cartes"))
    mj.sees("Donner des cartes")
    choose(mj, "Ysolde")
    intake.add(mj, "2 vague scélérate")
    mj.tap("Donner les cartes")
    phone.sees("Ysolde reçoit 2 × Vague scélérate.")

    mj.tap("Révéler Le passeur")
    phone.sees("Un vieil ondin")
    mj.tap("Chuchoter")
    choose(mj, "Ysolde")
    mj.page.get_by_label("Message", exact=True).fill("Il ment.")
    mj.tap("Envoyer")
    phone.tap("Le MJ te chuchote")
    expect(phone.page.locator("#whispers")).to_contain_text("Il ment.")
    phone.tap("C’est lu")
    expect(phone.page.locator("#banners")).not_to_contain_text("chuchote")
    mj.go(url("tv", cast.campaign))
    mj.sees("Un vieil ondin")
    assert phone.page.evaluate("document.documentElement.scrollWidth") <= 360
    assert audit.differences() == []
