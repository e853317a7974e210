"""What was typed or tapped during a cut, once its page has gone."""

from django.urls import reverse
from playwright.sync_api import expect

from tests.support import lore
from tests.support.play import Evening, fresh
from world.models import Note


def test_a_note_left_in_a_closed_panel_is_sent_and_overwrites_nobody(screens, cast):
    orlo = lore.entry(cast, "npc", "Capitaine Orlo")
    lore.reveal(cast, orlo, Evening(cast).ysolde)
    phone = screens.phone(cast.owner).go(reverse("notebook", args=[cast.campaign.pk]))
    phone.page.route("**/note/**", lambda route: route.abort())
    phone.tap("Capitaine Orlo")
    phone.fill("Pour moi", "Il ment.")
    phone.fill("Pour le groupe", "Il boite.")
    phone.tap("Fermer", exact=True)
    Note.objects.create(entry=orlo, text="Il chante.")
    phone.page.unroute("**/note/**")
    phone.sees("Un de tes textes n’est pas enregistré")
    phone.page.wait_for_function("() => localStorage.length === 1")
    assert set(Note.objects.values_list("text", flat=True)) == {"Il ment.", "Il chante."}
    phone.tap("Voir", exact=True)
    phone.tap("Garder les deux")
    phone.sees("Enregistré")
    assert Note.objects.get(seat=None).text == "Il chante.\n\nIl boite."


def test_one_answer_sends_the_same_stale_tap_as_many_times_as_it_was_made(screens, cast):
    hero = Evening(cast).ysolde
    phone = screens.phone(cast.owner).go(reverse("characters:sheet", args=[hero.pk]))
    phone.page.route("**/pv/", lambda route: route.abort())
    phone.page.get_by_label("Ysolde perd 1 PV").click(click_count=3)
    phone.page.evaluate("const now = Date.now; Date.now = () => now() + 3e5; null")
    phone.sees("(3 fois) attend depuis 5 min")
    phone.page.unroute("**/pv/")
    phone.tap("Envoyer")
    expect(phone.settled().page.locator("#pulse b")).to_have_text("12")
    assert fresh(hero).life == 12
