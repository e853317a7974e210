from django.urls import reverse
from playwright.sync_api import expect

from tests.support.play import Evening


def fits(screen):
    return screen.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_visitor_searches_the_rules_then_reads_on(screens):
    phone = screens.phone().go(reverse("rules"))
    assert fits(phone)
    phone.page.get_by_label("Chercher une règle").press_sequentially("degats")
    expect(phone.page.locator("#results h2").first).to_have_text("Les dégâts")
    expect(phone.page.get_by_label("Chercher une règle")).to_be_focused()
    phone.tap("Les dégâts")
    expect(phone.page.locator("#degats h3")).to_be_in_viewport()
    phone.tap("Revenir au sommaire")
    phone.page.get_by_label("Arbitrages").check()
    expect(phone.page.locator("#results .ruling").first).to_be_visible()
    phone.page.get_by_label("Tout", exact=True).check()
    phone.sees("Chapitre X")


def test_a_rule_opens_beside_the_screen_that_applies_it_and_spares_what_was_typed(screens, cast):
    Evening(cast)
    phone = screens.phone(cast.owner).go(reverse("characters:mine", args=[cast.campaign.pk]))
    phone.tap("Parcours")
    phone.tap(phone.page.locator("#characteristics").get_by_role("link", name="Lire la règle"))
    expect(phone.page.locator("#panel .ruling")).to_have_css("border-left-width", "3px")
    phone.tap("Toutes les règles")
    expect(phone.page.locator("#bonus-des-cartes h3")).to_be_in_viewport()
    phone.tap("Fiche", exact=True)
    expect(phone.page.locator("#hero")).to_be_attached()
    with phone.budget(2):
        for name, among in (("Carnet", ".tabbar"), ("Règles", ".subtabs")):
            link = phone.page.locator(among).get_by_role("link", name=name)
            expect(link).to_be_in_viewport()
            phone.tap(link)
        phone.sees("celles de ta campagne")

    mj = screens.laptop(cast.mj).go(reverse("play:screen", args=[cast.campaign.pk]))
    mj.tap("Dégâts")
    power = mj.page.get_by_role("radio", name="7")
    power.check()
    mj.tap(mj.page.get_by_text("Lire la règle"))
    mj.sees("Le critique se lit sur le dé nu")
    expect(power).to_be_checked()
