"""Two scenarios, a PNJ who comes back, and a party that splits."""

from django.urls import reverse
from playwright.sync_api import expect

from scenarios.ending.closing import actions as closing
from scenarios.play.actions import scenario
from scenarios.prep.models import Scenario
from tests.support.play import Evening
from world.models import WorldEntry


def test_two_scenarios_with_a_returning_pnj_and_a_split_party(screens, cast):
    evening = Evening(cast)
    for title in ("La place", "La crypte"):
        evening.item("scene", title)
    play = reverse("play:screen", args=[cast.campaign.pk])
    mj = screens.laptop(cast.mj).go(play)
    ysolde, brann = (screens.phone(person).go(play) for person in (cast.owner, cast.teammate))

    mj.tap("Révéler La place")
    with mj.budget(3):
        mj.tap("PNJ, lieu, note")
        mj.fill("Nom", "Capitaine Orlo")
        mj.fill("En deux mots", "Une jambe de bois.")
        mj.fill("Note rapide", "Il ment")
        mj.tap("Ajouter au monde et révéler")
    brann.sees("Une jambe de bois.")
    expect(mj.page.get_by_label("En deux mots")).to_have_value("")
    expect(mj.page.get_by_label("Note rapide")).to_have_value("Il ment")
    mj.tap("Noter")
    expect(mj.page.locator("dialog[open]")).to_have_count(0)

    mj.tap("La crypte", exact=True)
    mj.tap("Cacher ou modifier La crypte")
    mj.page.get_by_role("checkbox", name="Brann").uncheck()
    mj.tap("Révéler", exact=True)
    expect(ysolde.page.locator(".folio h2").first).to_have_text("La crypte")
    mj.sees("une partie du groupe est ici")
    expect(brann.page.locator("main")).not_to_contain_text("crypte")

    closing.close(cast.mj.actor, scenario=evening.scenario, succeeded=True, weeks=0)
    with brann.budget(3 + 1):
        brann.tap("Carnet", exact=True)
        brann.tap("Capitaine Orlo")
        brann.sees("Une jambe de bois.")
        brann.tap("Ajouter à mes contacts")
    brann.sees("Dans tes contacts")
    brann.page.get_by_label("Pour le groupe").press_sequentially("Ami de [[ys")
    brann.page.get_by_role("option", name="Ysolde").click()
    brann.sees("Enregistré")
    assert WorldEntry.objects.get().players_notes.get().text == "Ami de [[Ysolde]]"

    sequel = Scenario.objects.create(campaign=cast.campaign, title="Le retour")
    with mj.go(play).budget(2):
        mj.tap("Préparer", exact=True)
        mj.settled().tap("Le retour")
        mj.page.wait_for_url(f"**/{sequel.pk}/")
        mj.settled().fill("PNJ, test, combat", "capitaine orlo")
        mj.page.keyboard.press("Enter")
    expect(mj.page.get_by_label("Texte à révéler aux joueurs")).to_have_value("Une jambe de bois.")
    scenario.start(cast.mj.actor, scenario=sequel, seated=[evening.ysolde, evening.brann])
    expect(ysolde.page.locator("#recap")).to_contain_text("Capitaine Orlo")

    mj.go(play).page.keyboard.press("Control+k")
    expect(mj.page.get_by_label("Chercher dans la campagne").last).to_be_focused()
    with mj.go(play).budget(2):
        mj.tap("Chercher", exact=True)
        mj.fill("Chercher dans la campagne", "capitiane")
        mj.tap("Capitaine Orlo")
    for words in ("Contact de Brann", "Au programme de « Le retour »", "Découverte par tout le groupe"):
        mj.sees(words)
    assert WorldEntry.objects.count() == 1
