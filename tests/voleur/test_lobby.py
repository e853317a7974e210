import inspect
from random import SystemRandom

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tables.journal import audit
from tables.models import SeatClaim, Table
from tests.support.cast import Person, make_user
from tests.support.voleur import Party, started_game
from voleur.actions import lobby, rounds
from voleur.demo import add_finished_game
from voleur.models import Game
from voleur.queries.state import State, lineup


def names(game):
    game.refresh_from_db()
    return [seat.name for seat in lineup(game)]


def test_opening_needs_a_sign_in_and_a_retry_opens_one_game(db):
    assert Person(None).post(reverse("voleur:create")).status_code == 401
    ana = Person(make_user("Ana"))
    assert (
        ana.post(reverse("voleur:create"), key="k").json()
        == ana.post(reverse("voleur:create"), key="k").json()
    )
    assert Game.objects.get().code in ana.read(reverse("voleur:home"))
    assert Game.objects.get().code not in Person(make_user("Bob")).read(reverse("voleur:home"))


def test_the_code_leads_to_the_door_and_guessing_is_throttled(lobby):
    guest, url = Person(None), reverse("voleur:find")
    assert guest.post(url, {"code": " ".join(lobby.game.code.lower())}).json() == {"go": lobby.url("join")}
    answers = [guest.post(url, {"code": "AAAAA"}) for _ in range(11)]
    assert "Aucune partie" in answers[0].json()["errors"]["code"][0]
    assert answers[-1].status_code == 429


def test_a_duplicate_name_is_explained(lobby):
    for answer in (
        Person(None).post(lobby.url("join"), {"name": "cleo"}),
        lobby.host.post(lobby.url("add_seat"), {"name": "CLÉO"}),
    ):
        assert "Il y a déjà Cléo" in answer.json()["errors"]["name"][0]


def test_three_players_cannot_start(db):
    party = Party([make_user("Ana"), "Bob", "Cléo"])
    assert "il manque 1" in party.host.post(party.url("deal")).json()["refusal"]


def test_the_host_orders_removes_and_stands_aside(lobby):
    host, eva, bob = lobby.host, {"id": lobby.people[4].seat.pk}, {"id": lobby.people[1].seat.pk}
    host.post(lobby.url("seat_up"), eva)
    host.post(lobby.url("remove_seat"), bob)
    assert names(lobby.game) == ["Ana", "Cléo", "Eva", "Dan"]
    assert "Faire revenir Bob" in host.read(lobby.url("game"))
    host.post(lobby.url("restore_seat"), bob)
    assert host.post(lobby.url("configure"), {"life": "0"}).status_code == 422
    host.post(lobby.url("configure"), {"life": "40"})
    host.post(lobby.url("deal"))
    players = Game.objects.get().current.players.all()
    assert [(p.name, p.life) for p in players] == [("Bob", 40), ("Cléo", 40), ("Eva", 40), ("Dan", 40)]
    assert "Tu arbitres" in host.read(lobby.url("game"))
    for name in ("seat_up", "remove_seat", "deal"):
        assert host.post(lobby.url(name), bob).status_code == 409
    assert audit.differences() == []


def test_only_the_host_hosts_and_only_the_seated_read(lobby):
    for name in ("deal", "gather", "configure", "add_seat", "seat_up", "remove_seat", "undo", "delete"):
        assert lobby.people[1].post(lobby.url(name), {"id": lobby.people[2].seat.pk}).status_code == 404
    for name in ("game", "invitation"):
        assert lobby.game.code in lobby.people[1].read(lobby.url(name))
        assert Person(make_user("Zoé")).get(lobby.url(name)).status_code == 404


def test_chance_comes_from_the_system():
    for step in (lobby.deal, rounds.report, rounds.confirm):
        assert isinstance(inspect.signature(step).parameters["rng"].default, SystemRandom)


def test_a_late_joiner_watches_then_plays_the_rematch(party):
    late = Person(None)
    assert "déjà distribuées" in late.read(party.url("join"))
    late.post(party.url("join"), {"name": "Zoé"})
    assert "commencé sans toi" in late.read(party.url("game"))
    assert late.post(party.url("report"), {"death": "1:0"}).status_code == 409
    party.kill(dict.fromkeys([1, 2, 3, 4], 0))
    party.host.post(party.url("deal"))
    assert [p.name for p in Game.objects.get().current.players.all()] == [
        "Ana",
        "Bob",
        "Cléo",
        "Dan",
        "Eva",
        "Zoé",
    ]
    assert "La donne" in late.read(party.url("replay"))


def claim(party, number):
    device = Person(None)
    device.post(party.url("join"), {"seat": party.people[number].seat.pk})
    return device, {"id": SeatClaim.objects.waiting().get().pk}


def test_a_seat_changes_device_in_front_of_everyone(party):
    device, asked = claim(party, 1)
    witness = party.people[2]
    assert "demande la place de Bob" in witness.read(party.url("game"))
    assert witness.post(party.url("grant"), asked).status_code == 404
    assert party.peek(device, 1).status_code == 404
    party.host.post(party.url("grant"), asked)
    page = witness.read(party.url("game"))
    assert "Ana a ouvert la place de Bob" in page
    assert "changement d’appareil" in page
    assert "Marais" in party.peek(device, 1).text
    assert party.peek(party.people[1], 1).status_code == 404
    assert audit.differences() == []


def test_any_player_answers_for_the_hosts_seat(party):
    device, asked = claim(party, 0)
    party.people[3].post(party.url("refuse"), asked)
    assert device.get(party.url("game")).status_code == 404
    device, asked = claim(party, 0)
    party.people[3].post(party.url("grant"), asked)
    assert "Interrompre la manche" in device.read(party.url("game"))


def test_thirty_players_cost_no_more_queries_than_four(db):
    counts = []
    for party in (
        started_game(make_user("Ana")),
        Party([make_user(f"Joueur {n}") for n in range(30)]).start(),
    ):
        for victim in range(3, len(party.players)):
            party.kill({victim: victim % 3})
        client = party.host.client
        with CaptureQueriesContext(connection) as queries:
            assert "3 en vie" in client.get(party.url("game")).text
            party.kill({1: 0, 2: 0})
            assert "l’emporte" in client.get(party.url("game")).text
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_the_demonstration_is_a_finished_game_that_its_host_can_delete(db):
    host = Person(make_user("Brann"))
    game = add_finished_game(host.user)
    assert add_finished_game(host.user, game.pk) == game
    state = State(game.rounds.get())
    assert (len(state.players), len(state.hands)) == (5, 1)
    assert "est un Voleur" in host.read(reverse("voleur:game", args=[game.pk]))
    assert audit.differences() == []
    host.post(reverse("voleur:delete", args=[game.pk]))
    assert not Table.objects.exists()


def test_a_guests_home_page_leads_back_to_their_game(db):
    party, stranger = Party(), Person(make_user("Zoé"))
    home = party.people[1].read("/")
    assert (party.url("game") in home, "aucune table" in home) == (True, False)
    assert "<h1>Mes tables</h1>" in home
    home = stranger.read("/")
    assert "<h1>Mes campagnes</h1>" in home
    assert (party.url("game") in home, "aucune table" in home) == (False, True)
