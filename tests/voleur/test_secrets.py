import re
from datetime import timedelta

import pytest
from django.urls import reverse

from tables.journal import audit
from tables.models import Entry
from tests.support.cast import make_user
from tests.support.voleur import Party
from voleur import access
from voleur.queries.state import State

_ARBITRARY = re.compile(r'[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|name="csrf" content="\w+"')


def show_what_they_have(party, number):
    """Whatever this player's secret allows, in private, to someone who then opens it."""
    hands = party.hands
    target = hands[number].targets[0]
    holder = next(player for player, hand in hands.items() if target in hand.identities)
    data = {"to": 4 if number != 4 else 2} if holder == number else {"identity": target}
    recipient = data.get("to", holder)
    if recipient > 1:
        assert party.people[number].post(party.url("show", number), data).status_code == 200
        party.people[recipient].post(party.url("secret", recipient))


def received(heard, targets, observer):
    """Every page, answer and signal that one player gets during a game, arbitrary ids aside."""
    party = Party([make_user(name) for name in ("Ana", "Bob", "Cléo", "Dan", "Eva", "Fil", "Gus")])
    me, seen = party.people[observer], []

    def keep(response):
        seen.extend(heard.each(me))
        heard.clear()
        seen.append((response.status_code, _ARBITRARY.sub("", response.text)))

    def browse():
        for url in (party.url("game"), party.url("replay"), party.url("report"), party.url("fall", 4)):
            keep(me.get(url))
        for number in (observer, 3):
            keep(party.peek(me, number))
        keep(me.post(party.url("show", 3), {"identity": 4}))
        keep(me.post(party.url("show", observer), {"identity": 4}))

    heard.clear()
    party.start(targets)
    for number in range(2, 7):
        show_what_they_have(party, number)
    browse()
    keep(me.post(party.url("report"), {"death": ["5:2", "6:2", "3:"]}))
    for report in State(party.round).waiting_reports():
        party.host.post(party.url("confirm"), {"id": report.pk})
    show_what_they_have(party, 4)
    browse()
    answer = party.host.post(party.url("undo"), {"id": State(party.round).steps[-1].pk}, force=True)
    assert answer.status_code == 200
    keep(answer)
    party.kill({observer: 2})
    browse()
    return seen


@pytest.mark.parametrize("observer", [0, 1], ids=["host", "player"])
def test_what_a_player_receives_does_not_depend_on_the_others_secrets(db, heard, observer):
    one_chain = received(heard, [1, 0, 3, 4, 5, 6, 2], observer)
    assert received(heard, [1, 0, 2, 3, 4, 5, 6], observer) == one_chain
    assert received(heard, [1, 0, 6, 4, 3, 2, 5], observer) == one_chain
    # The control: the comparison does notice the observer's own Cible.
    assert received(heard, [0, 1, 3, 4, 5, 6, 2], observer) != one_chain


def test_at_rest_a_voleurs_screen_is_like_any_other(db):
    parties = [Party().start(targets) for targets in ([1, 2, 3, 4, 0], [0, 1, 2, 3, 4])]
    hunter, voleur = (_ARBITRARY.sub("", party.people[1].read(party.url("game"))) for party in parties)
    assert hunter == voleur


def test_a_secret_is_never_a_page_nor_cached(party):
    bob = party.people[1]
    answer = party.peek(bob, 1)
    assert "chez Cléo" in answer.text
    assert answer["Cache-Control"] == "no-store"
    assert bob.get(party.url("secret", 1)).url == party.url("game")
    assert party.host.post(party.url("secret", 1)).status_code == 409


def test_a_target_is_shown_to_its_holder_and_again_to_the_next(party):
    _, bob, cleo, dan, _ = party.people
    bob.post(party.url("show", 1), {"identity": 2})
    assert "Montrée à Cléo" in party.peek(bob, 1).text
    assert "pli scellé" in cleo.read(party.url("game"))
    assert "montre sa Cible" not in cleo.read(party.url("game"))
    cleo.post(party.url("secret", 2))
    assert "Bob te chasse" in party.peek(cleo, 2).text
    assert "pli scellé" not in cleo.read(party.url("game"))
    party.kill({2: 3})
    assert "Montrer à Dan" in party.peek(bob, 1).text
    assert "te chasse" not in party.peek(dan, 3).text
    assert audit.differences() == []


@pytest.mark.parametrize("data", [{"identity": 3}, {"to": 2}, {"to_all": 1}, {}, {"identity": "x"}])
def test_a_proof_cannot_be_forged(party, data):
    assert party.people[1].post(party.url("show", 1), data).status_code in (409, 422)
    assert not party.round.proofs.exists()


def test_a_voleur_proves_it_to_one_then_to_all(party):
    ana, bob, *_, eva = party.people
    eva.post(party.url("show", 4), {"to": 1})
    assert "Eva est un Voleur" in party.peek(bob, 1).text
    assert "Eva" not in party.peek(ana, 0).text
    assert "Voleur déclaré" not in ana.read(party.url("game"))
    eva.post(party.url("show", 4), {"to_all": 1})
    assert "Voleur déclaré" in ana.read(party.url("game"))


def test_the_shared_phone_opens_one_secret_briefly_and_tells_the_table(db, monkeypatch):
    party = Party([make_user("Ana"), "Bob", "Cléo", make_user("Dan")]).start()
    ana, dan = party.host, party.people[3]

    def open_secrets():
        return [number for number in range(4) if party.peek(ana, number).status_code == 200]

    assert open_secrets() == []
    assert ana.post(party.url("show", 1), {"identity": 2}).status_code == 409
    assert dan.post(party.url("secret", 1)).status_code == 409
    ana.post(party.url("secret", 1))
    assert open_secrets() == [1]
    assert "Cléo" not in ana.post(party.url("show", 1), {"identity": 2}).json()["toast"]
    ana.post(party.url("secret", 2))
    assert "Bob te chasse" in party.peek(ana, 2).text
    ana.post(party.url("secret", 0))
    assert open_secrets() == [0]
    page = dan.read(party.url("game"))
    assert all(f"Le secret {name} est ouvert" in page for name in ("de Bob", "de Cléo", "d’Ana"))
    monkeypatch.setattr(access, "LOOK_LASTS", timedelta(0))
    assert open_secrets() == []


def test_the_shared_phone_does_not_tell_who_hunts_the_host(db):
    party = Party([make_user("Ana"), "Bob", "Cléo", "Dan"]).start()
    ana = party.host
    ana.post(party.url("secret", 3))
    at_rest = _ARBITRARY.sub("", ana.read(party.url("game")))
    ana.post(party.url("show", 3), {"identity": 0})
    assert _ARBITRARY.sub("", ana.read(party.url("game"))) == at_rest
    assert "La preuve l’attend" in party.peek(ana, 3).text
    ana.post(party.url("secret", 0))
    assert "Dan te chasse" in party.peek(ana, 0).text


def test_an_interrupted_round_keeps_its_secrets(party):
    party.host.post(party.url("gather"))
    assert party.host.get(party.url("replay")).status_code == 404
    assert "Revoir la manche" not in party.host.read(party.url("game"))
    assert party.host.post(party.url("report"), {"death": ["1:0", "2:0", "3:0", "4:0"]}).status_code == 409


def test_the_general_undo_is_closed(party):
    entry = Entry.objects.get(kind="voleur.deal")
    assert party.host.post(reverse("tables:undo", args=[entry.pk])).status_code == 404


def test_the_guide_is_open_to_all(client, db):
    assert "D’attaquer ce joueur" in client.get(reverse("voleur:guide")).text
