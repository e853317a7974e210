"""From an empty installation to a first fight, then to a second scenario."""

from django.core.management import call_command
from playwright.sync_api import expect

from scenarios.prep.models import Scenario
from tests.journeys.test_first_evening import found_a_campaign, go_to, join
from tests.support import multiverse


def test_a_first_fight_with_the_ready_party_then_a_composed_scenario(screens):
    mj = screens.laptop()
    link = found_a_campaign(mj)
    with mj.budget(2):
        go_to(mj, "Préparer").tap("Ajouter le scénario d’introduction")
        mj.sees("Tout est prêt")
    lea = join(screens.phone(), link, "Léa")
    with lea.budget(1):
        lea.tap("Jouer Ilka Vorn")
    expect(lea.page.locator("#vitals")).to_contain_text("Ilka Vorn")

    mj.settled().tap("Lancer le scénario")
    mj.tap("Commencer le scénario")
    mj.sees("Le champ de navets")
    with mj.settled().budget(2):
        mj.tap("Combattre")
        mj.sees("Goule de l'abattoir")
    expect(mj.page.locator("#heroes .roster-row:not(.aside)")).to_have_count(4)
    lea.tap("Les premiers levés")
    lea.page.wait_for_url("**/combats/**")
    lea.settled().tap(lea.page.get_by_text("Retrait, fuite, KO, poison"))
    lea.tap("Ilka Vorn reçoit 1 marqueur poison")
    mj.sees("Poison 1")

    multiverse.fill()
    with mj.budget(5):
        go_to(mj, "Préparer").tap("Composer un scénario")
        mj.tap(mj.page.locator("#plot-traque"))
        mj.page.get_by_label("Plan", exact=True).fill("mercadia")
        mj.tap(mj.page.get_by_label("Difficile"))
        mj.tap("Composer", exact=True)
        expect(mj.page.locator("#redraw")).to_contain_text("Brouillon")
    mj.sees("Tout est prêt")
    villain = Scenario.objects.get(plane="Mercadia").items.get(piece="villain").title
    mj.settled().tap(f"Autre tirage pour {villain}", exact=True)
    expect(mj.page.locator("#stages")).not_to_contain_text(villain)

    with mj.settled().budget(3):
        mj.tap(mj.page.locator("a.prep-node", has_text="La Bête et sa harde"))
        mj.tap("Voir son deck")
        mj.fill("Thème", "pirates bleus")
        mj.tap("Proposer")
    expect(mj.page.locator("#forces-chef")).to_contain_text("pirate U")
    expect(mj.page.locator("#estimate .badge")).to_have_text("Difficile")
    mj.fill("PV de l’ennemi", "3")
    mj.page.keyboard.press("Tab")
    expect(mj.page.locator("#estimate .badge")).to_have_text("Facile")
    call_command("check_journal")
