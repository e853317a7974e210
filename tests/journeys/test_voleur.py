from django.urls import reverse
from playwright.sync_api import expect

from rulebook.voleur.identities import IDENTITIES
from tables.journal import audit
from tests.support.cast import Person, make_user
from tests.support.voleur import Party
from voleur.models import Game
from voleur.queries.state import State


def secret(screen):
    return screen.page.locator("[data-secret]")


def frozen_phone(screens, person=None, **options):
    """Its clock moves only when the test says so, so a slow machine cannot burn a secret early."""
    phone = screens.phone(person, **options)
    phone.page.clock.install(time=0)
    phone.page.clock.pause_at(3600)
    return phone


def lock(phone, locked=True):
    """A locked phone drops its stream, and fetches nothing until it wakes."""
    phone.page.evaluate(
        """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        locked,
    )


def wake(phone):
    if phone.page.evaluate("document.hidden"):
        lock(phone, locked=False)
    return phone.settled()


def test_five_phones_play_a_game_to_its_end(screens):
    host = frozen_phone(screens, Person(make_user("Ana"))).go(reverse("voleur:home"))
    host.tap("Ouvrir une partie")
    code = host.page.locator("#game-code").inner_text()
    link = host.page.locator("#share-url").input_value().removeprefix(host.base)
    phones = {"Ana": host}
    for name in ("Bob", "Cléo", "Dan", "Eva"):
        phone = phones[name] = frozen_phone(screens, color_scheme="dark" if name == "Bob" else "light")
        if name == "Bob":
            phone.go(reverse("voleur:home")).fill("Code de la partie", code.lower())
            phone.tap("Trouver la table")
        else:
            phone.go(link)
        phone.fill("Ton prénom", name)
        phone.tap("Rejoindre la table")
        phone.sees("On prend place")
        lock(phone.settled())
        if name == "Cléo":
            host.tap("Distribuer les Cibles")
            host.sees("il manque 1 joueur")
    host.tap("Monter Eva")
    host.sees("Eva passe à la place 4")
    host.fill("PV de départ", "0")
    host.tap("Distribuer les Cibles")
    host.sees("Écris un nombre de PV entre 1")
    expect(host.page.locator("#board")).to_have_count(0)
    host.fill("PV de départ", "20")
    host.tap("Distribuer les Cibles")
    host.sees("5 en vie")
    expect(host.page.locator("#look")).to_be_in_viewport()
    names = ["Ana", "Bob", "Cléo", "Eva", "Dan"]
    round_ = Game.objects.get().current

    # The deal is the real one, so Bob shows whatever he drew.
    bob = wake(phones["Bob"])
    target = State(round_).hands[1].targets[0]
    with bob.budget(1):
        bob.tap("Voir ma Cible")
    expect(secret(bob)).to_contain_text(IDENTITIES[target].name)
    witness = "Ana" if target == 1 else names[target]
    wake(phones[witness])
    bob.tap("Prouver à Ana" if target == 1 else f"Montrer à {witness}")
    phones[witness].tap("Un pli scellé")
    phones[witness].sees("Bob est un Voleur" if target == 1 else "Bob te chasse")
    for phone in (bob, phones[witness]):
        lock(phone)
        assert secret(phone).count() == 0
    for phone in (host, bob, phones["Cléo"]):
        wake(phone)

    with bob.budget(1):
        bob.tap("Perdre 5 PV")
    expect(host.page.locator("#player-1 .stat b")).to_have_text("15")
    taps = bob.taps + phones["Cléo"].taps
    bob.tap("Éliminer Cléo")
    bob.page.wait_for_selector("#panel[open]")
    bob.tap("Bob")
    phones["Cléo"].sees("Rien ne bouge")
    assert len(State(round_).hands) == 5
    phones["Cléo"].tap("Je confirme")
    assert bob.taps + phones["Cléo"].taps - taps <= 3
    bob.sees("Bob prend Marais")
    for phone in (bob, phones["Cléo"]):
        lock(phone.settled())

    with host.budget(3):
        host.tap("Éliminer Dan")
        host.page.wait_for_selector("#panel[open]")
        host.tap("Personne")
        host.tap("Confirmer")
    host.sees("3 en vie")
    host.tap("Annuler la dernière élimination")
    host.sees("un secret déjà vu reste vu")
    host.tap("Annuler quand même")
    phones["Dan"].page.reload()
    phones["Dan"].sees("4 en vie")

    host.tap("Plusieurs morts à la fois")
    for victim in ("Ana", "Dan", "Eva"):
        host.page.locator("#panel").get_by_label(victim).select_option(label="Victime de Bob")
    host.tap("Annoncer ces morts")
    host.tap("Confirmer")
    for phone in phones.values():
        wake(phone).sees("Bob l’emporte")
    bob.tap("Étape suivante")
    bob.sees("Étape 1 sur 2")
    expect(bob.page.locator(".voleur-web .fallen")).to_have_text("Cléo")
    for name in ("Bob", "Dan", "Eva"):
        lock(phones[name])
    host.tap("Revanche")
    phones["Cléo"].sees("Manche 2 · 5 en vie")
    assert audit.differences() == []


def test_one_phone_goes_round_after_a_restart_and_each_secret_burns_away(screens):
    party = Party([make_user("Ana"), "Bob", "Cléo", "Dan"]).start([2, 1, 3, 0])
    phone = frozen_phone(screens, party.host).go(party.url("game"))
    screens.server.restart()
    expect(phone.page.locator("#stale")).to_be_visible()
    phone.page.clock.run_for(500)
    phone.settled()
    phone.tap("Secret de Bob")
    phone.tap("Confirmer")
    phone.sees("Tu es un Voleur")
    # The secret is light on ink blue in the light theme too, its heading included.
    expect(phone.page.locator(".panel-head")).to_have_css("background-color", "rgb(19, 27, 49)")
    phone.tap("Prouver à toute la table")
    phone.tap("Confirmer")
    expect(phone.page.locator("#player-1")).to_contain_text("Voleur déclaré")
    phone.page.clock.fast_forward(7900)
    assert secret(phone).count() == 1
    phone.page.clock.fast_forward(100)
    assert secret(phone).count() == 0
    expect(phone.page.locator("#player-1")).to_contain_text("1 regard")
