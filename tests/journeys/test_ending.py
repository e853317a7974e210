"""Two scenarios and their interludes, for three players of whom one is absent."""

from django.urls import reverse
from playwright.sync_api import expect

from characters.actions import effects
from scenarios.play.actions import scenario
from scenarios.prep.models import Item, Scenario
from tables.journal import audit
from tests.support.cards import make_card
from tests.support.characters import arrange, make_character, make_deck, running_scenario
from tests.support.play import fresh


def choose(screen, label, within=None):
    scope = screen.page.get_by_role("region", name=within) if within else screen.page
    screen.tap(scope.get_by_label(label).first)


def go_on(screen, button, heading):
    screen.tap(button)
    expect(screen.page.get_by_role("heading", level=1)).to_have_text(heading)
    screen.settled()


def unfold(screen, text):
    screen.tap(screen.page.locator("summary", has_text=text))


def test_two_interludes(screens, cast):
    ysolde = make_character(cast, cast.owner, life=9)
    brann = make_character(cast, cast.teammate, "Brann", colours="UG")
    absent = make_character(cast, cast.seat("Voyageuse"), "Oriane", colours="B")
    make_deck(cast, ysolde)
    arrange(cast, lambda rec: effects.change_reputation(rec, ysolde, "Dominaria", 2))
    make_card("Héraut des marées", "1W", "Creature — Human Knight", rarity="uncommon", plane="Dominaria")
    first = running_scenario(cast, ysolde, brann)
    Item.objects.create(
        scenario=first, kind="quest", title="Rallumer le phare", is_main=True, reward_gold=300
    )
    play = reverse("play:screen", args=[cast.campaign.pk])
    mj = screens.laptop(cast.mj).go(play)
    phone = screens.phone(cast.owner).go(reverse("characters:sheet", args=[ysolde.pk]))

    with mj.budget(3 + 3 * 2):
        go_on(mj, "Terminer le scénario", "La Tour noyée")
        mj.fill("Avant le prochain scénario", "3")
        choose(mj, "Rallumer le phare")
        choose(mj, "Meilleur joueur", "Ysolde")
        choose(mj, "Sa mission", "Ysolde")
        choose(mj, "+1", "Ysolde")
        choose(mj, "Une partie", "Brann")
        expect(mj.page.locator(f"#forecast-{ysolde.pk}")).to_contain_text("+4")
        expect(mj.page.locator(f"#forecast-{absent.pk}")).to_contain_text("N’était pas là")
        go_on(mj, "Clore le scénario", "L’intermède")
    assert [(fresh(row).xp, fresh(row).seniority) for row in (ysolde, brann, absent)] == [
        (4, 1),
        (1, 1),
        (0, 0),
    ]

    with phone.budget(15):
        go_on(phone, "Intermède", "Récolte")
        phone.sees("Le MJ te devra 1 peu commune de Dominaria")
        go_on(phone, "Récolter", "Train de vie")
        choose(phone, "Volonté")
        expect(phone.page.locator(".shifts")).to_contain_text("Volonté")
        go_on(phone, "Valider", "Expérience")
        choose(phone, "Santé ×2")
        phone.sees("Il te manque 1 XP")
        expect(phone.page.locator(".shifts")).to_contain_text("25/25")
        go_on(phone, "Dépenser 3 XP", "Occupations")
        unfold(phone, "Obtenir un titre")
        phone.page.get_by_label("Titre", exact=True).fill("Gardienne de phare")
        go_on(phone, "S’y mettre", "L’intermède")
    phone.sees("3 mois sur 5")
    sheet = fresh(ysolde)
    assert (sheet.life, sheet.max_life, sheet.will, sheet.xp, sheet.gold) == (25, 25, 3, 1, 590)
    expect(mj.page.get_by_role("region", name="Ysolde")).to_contain_text("Terminé")

    go_on(phone, "Expérience", "Expérience")
    phone.tap("Refaire ces choix")
    expect(phone.page.get_by_label("Santé ×2")).to_be_checked()
    phone.settled()
    choose(phone, "Santé ×1")
    unfold(phone, "Choisir une carte")
    choose(phone, "Automate")
    expect(phone.page.locator(".shifts")).to_contain_text("Cartes dans")
    go_on(phone, "Dépenser 3 XP", "L’intermède")
    assert (fresh(ysolde).max_life, ysolde.copies.filter(zone="barda").count()) == (20, 1)
    phone.sees("n’est pas légal")

    go_on(mj, "Cartes dues", "Cartes dues")
    mj.tap("Choisir")
    mj.tap("Perdues")
    mj.sees("Rien ne convient ici")
    mj.tap("Le catalogue")
    mj.sees("Héraut des marées")
    mj.tap("Remettre ces cartes")
    mj.sees("Tu ne dois rien à personne")
    assert ysolde.copies.filter(printing__card__name="Héraut des marées", origin="harvest").count() == 1

    second = Scenario.objects.create(campaign=cast.campaign, title="Les Salines", plane="Zendikar")
    mj.go(reverse("play:start", args=[second.pk]))
    expect(mj.page.locator("#loose-ends")).to_contain_text("Oriane")
    scenario.start(cast.mj.actor, scenario=second, seated=[ysolde, brann, absent])
    mj.page.wait_for_url(mj.base + play)
    mj.settled()
    with mj.budget(3):
        go_on(mj, "Terminer le scénario", "Les Salines")
        go_on(mj, "Clore le scénario", "L’intermède")

    go_on(phone, "Occupations", "Occupations")
    phone.tap("Poursuivre")
    phone.sees("reçoit le titre « Gardienne de phare »")
    assert [title.name for title in ysolde.titles.all()] == ["Gardienne de phare"]

    phone.settled()
    go_on(phone, "Journal", "Journal")
    go_on(phone, "Chronique", "Chronique")
    go_on(phone, "La Tour noyée", "La Tour noyée")
    mj.go(reverse("ending:chapter", args=[first.pk]))
    mj.fill("Ton récit", "La mer reprit la tour au matin.")
    phone.sees("La mer reprit la tour au matin.")
    assert audit.differences() == []
