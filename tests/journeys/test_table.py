"""An evening at the table, with an MJ and three phones, within the tap budgets."""

from django.urls import reverse
from playwright.sync_api import expect

from characters.models import Copy
from scenarios.play.actions import scenario
from tables.journal import audit
from tests.support import intake
from tests.support.cards import make_card
from tests.support.characters import give, make_character, make_deck
from tests.support.combat import Battle
from tests.support.play import fresh, spell, url


def prepare(cast):
    battle = Battle(cast, started=False)
    battle.third = cast.seat("Troisième")
    battle.orchis = make_character(cast, battle.third, "Orchis", colours="B", race="Elfe")
    make_deck(cast, battle.orchis)
    scenario.start(
        cast.mj.actor, scenario=battle.scenario, seated=[battle.ysolde, battle.brann, battle.orchis]
    )
    battle.holds(spell("Baume du pèlerin", "1W", "Éphémère", "You gain 3 life."))
    battle.holds("W", 2)
    give(cast, battle.ysolde, make_card("Lance d’arçon", "1", "Artefact : équipement"), zone="barda")
    battle.prepare("leader", "Cheffe des pillards")
    battle.prepare("reinforcement", "Archer embusqué", turns=2)
    battle.prepare("deck", "Coup de gourdin")
    make_card("Bourse coupée", "B", "Rituel")
    return battle


def choose(screen, label):
    screen.tap(screen.page.locator("#panel").get_by_label(label, exact=True))


def unfold(screen, text):
    screen.tap(screen.page.locator("summary", has_text=text).first)


def follow(screen, link, landmark):
    """Tap a link, and wait until the page that holds this landmark is live."""
    screen.tap(link)
    screen.page.wait_for_selector(landmark)
    screen.settled()


def fits(phone):
    return phone.page.evaluate("document.documentElement.scrollWidth") <= 360


def before_the_fight(battle, mj, ysolde, brann, orchis):
    with mj.budget(4):
        mj.tap("Test", exact=True)
        choose(mj, "Chance")
        mj.tap("Demander le test")
    for phone in (ysolde, brann, orchis):
        with phone.budget(1):
            phone.tap("Lancer pour")
    expect(mj.page.locator(".attempts .face")).to_have_count(3)

    mj.tap("Dégâts")
    choose(mj, "5")
    choose(mj, "Brann")
    mj.page.get_by_label("Adversaire touché").select_option(str(battle.ambush.pk))
    unfold(mj, "Armures, dés réels")
    mj.fill("Dé réel pour Brann", "11")
    mj.fill("Dé réel pour l’adversaire", "4")
    mj.tap("Lancer et appliquer")
    mj.sees("déjà 6 dégâts")

    with ysolde.budget(4):
        ysolde.tap("Jouer une carte")
        ysolde.tap(ysolde.page.get_by_role("link", name="Baume du pèlerin"))
        ysolde.tap("Jouer cette carte")
    mj.tap("Soigner")
    choose(mj, "Brann")
    mj.tap("Appliquer")
    expect(brann.page.locator("#vitals [data-life]")).to_have_text("5")


def the_fight(battle, server, mj, ysolde, brann, orchis):
    with mj.budget(2):
        follow(mj, "Combattre", "#arena")
    enemy = mj.page.locator("#enemy [data-life]")
    expect(enemy).to_have_text("14")
    ysolde.sees("Voir le combat")
    for phone in (ysolde, brann, orchis):
        follow(phone, "Combat en cours", "#arena")

    ysolde.tap("Lancer le jeton")
    ysolde.tap("Capacité numéro 1")
    ysolde.tap("Lance d’arçon : un marqueur de plus")
    ysolde.tap("Lancer Lance d’arçon")
    with ysolde.budget(1):
        ysolde.tap("Ysolde gagne 5 PV")
    ysolde.tap("L’adversaire perd 5 PV")
    expect(enemy).to_have_text("9")
    unfold(orchis, "Retrait, fuite, KO")
    orchis.tap("Se retirer")
    mj.sees("En retrait")

    server.stop()
    brann.tap("Brann perd 5 PV")
    brann.sees("Le serveur ne répond pas")
    server.restart()
    expect(mj.page.locator(f"#fighter-{battle.fighter(battle.brann).pk} [data-status]")).to_have_text("KO")
    expect(enemy).to_have_text("9")
    expect(mj.page.locator("[data-loyalty]")).to_have_text("4")
    expect(ysolde.page.locator("#arena-party [data-life]").first).to_have_text("20")
    assert fits(ysolde)
    assert "Coup de gourdin" not in ysolde.page.content()

    ysolde.tap("Porter Brann")
    mj.sees("KO, sur le dos d’Ysolde")
    ysolde.tap("Table", exact=True)
    ysolde.page.wait_for_selector("#table")
    mj.tap("Victoire")


def give_back(phone, discarded, *cards):
    phone.fill("Cartes au cimetière et en exil", str(discarded))
    phone.tap("Calculer les pertes")
    for name in cards:
        phone.tap(phone.page.get_by_role("checkbox", name=name, checked=False).first)
    if cards:
        phone.sees(f"{len(cards)} sur {len(cards)}")
        assert fits(phone)
        phone.tap("Rendre")


def losses_and_loot(battle, mj, ysolde, brann, orchis):
    give_back(orchis, 3)
    orchis.sees("Priorité à qui a combattu de bout en bout")
    with ysolde.budget(5 + 2):
        follow(ysolde, "règle tes pertes", "#settlement")
        give_back(ysolde, 16, "Automate", "Montagne")
        ysolde.tap("Prendre Cheffe des pillards")
    ysolde.sees("Tout est réglé")
    assert battle.life(battle.ysolde) == 15

    # Brann's phone stays in his pocket.
    mj.tap("Terminer pour Brann")
    mj.fill("Cartes au cimetière et en exil", "4")
    mj.tap("Calculer les pertes")
    for _ in range(2):
        mj.tap(mj.page.get_by_role("checkbox", name="Montagne", checked=False).first)
    mj.tap("Rendre")
    mj.tap("Prendre Coup de gourdin")
    brann.sees("Tout est réglé")

    orchis.sees("Choisis ton butin")
    intake.add(orchis, "bourse coupée")
    orchis.tap("Prendre cette carte")
    orchis.sees("Tout est réglé")
    assert battle.fight.stage == "over"
    mj.tap("Cartes à remettre")
    for name in ("Cheffe des pillards", "Coup de gourdin", "Bourse coupée"):
        mj.sees(name)


def the_duel(battle, ysolde, orchis):
    follow(orchis, "Retour à la table", "#table")
    orchis.tap("Lancer un défi")
    choose(orchis, "Ysolde")
    orchis.fill("Ton enjeu", "On prend le chemin des crêtes.")
    follow(orchis, "Défier", "#proposal")
    follow(ysolde, "On te défie", "#proposal")
    ysolde.fill("Ton enjeu", "On longe la rivière.")
    ysolde.tap("Relever le défi")
    orchis.tap("Orchis perd 5 PV")
    unfold(orchis, "Abandon, KO")
    orchis.tap("Abandonner")
    orchis.tap(orchis.page.locator("#question .btn-primary"))
    give_back(ysolde, 2)
    give_back(orchis, 5)
    ysolde.sees("Une carte te revient")
    assert "Automate" not in ysolde.page.locator("#fight").inner_html()
    orchis.tap(orchis.page.get_by_role("radio", name="Automate"))
    orchis.tap("Remettre à Ysolde")
    ysolde.sees("Tout est réglé")
    assert battle.life(battle.orchis) == 10
    assert battle.ysolde.copies.filter(printing__card__name="Automate", decks=[]).count() == 1


def the_trade(battle, ysolde, orchis):
    orchis.go(reverse("characters:new_trade", args=[battle.orchis.pk]))
    orchis.page.get_by_label("Ysolde").check()
    orchis.page.get_by_role("checkbox", name="Bourse coupée").check()
    orchis.page.locator("#offer-rows li", has_text="Montagne").get_by_role("textbox").fill("1")
    orchis.sees("Ton deck passera")
    orchis.tap("Envoyer l’offre")
    ysolde.tap("te fait une offre")
    ysolde.tap("Accepter")
    expect(ysolde.page.locator("#banners")).not_to_contain_text("te fait une offre")
    ysolde.sees("Bourse coupée")
    ysolde.settled()
    assert Copy.objects.get(printing__card__name="Bourse coupée").holder == battle.ysolde


def test_an_evening_with_three_phones(screens, cast):
    battle = prepare(cast)
    table = url("table", cast.campaign)
    mj = screens.laptop(cast.mj).go(url("screen", cast.campaign))
    ysolde = screens.phone(cast.owner, color_scheme="dark").go(table)
    brann, orchis = (screens.phone(person).go(table) for person in (cast.teammate, battle.third))

    before_the_fight(battle, mj, ysolde, brann, orchis)
    the_fight(battle, screens.server, mj, ysolde, brann, orchis)
    losses_and_loot(battle, mj, ysolde, brann, orchis)
    for screen in (mj, brann):
        screen.page.close()
    the_duel(battle, ysolde, orchis)
    the_trade(battle, ysolde, orchis)

    assert Copy.everything.filter(fate="lost").count() == 4
    assert not any(fresh(each).in_fight for each in (battle.ysolde, battle.brann, battle.orchis))
    assert audit.differences() == []


def test_the_screen_stays_awake_for_as_long_as_the_fight(screens, cast):
    battle = Battle(cast)
    fight = battle.start()
    phone = screens.phone(cast.owner)
    phone.page.add_init_script(
        """navigator.wakeLock = {request: async () => (window.lock = {
            released: false, release() { this.released = true; },
        })};"""
    )
    for page in (reverse("combat:fight", args=[fight.pk]), url("table", cast.campaign)):
        phone.go(page)
        phone.page.wait_for_function("() => window.lock?.released === false")
    battle.mj("finish", outcome="fled")
    phone.page.wait_for_function("() => window.lock.released")
