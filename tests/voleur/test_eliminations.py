import pytest

from rulebook.voleur.hunt import Hand
from tables.journal import audit
from voleur.queries.replay import short_names
from voleur.queries.state import State


def announce(party, by, *deaths, **options):
    return party.people[by].post(party.url("report"), {"death": deaths}, **options)


def waiting(party):
    return [{"id": report.pk} for report in State(party.round).waiting_reports()]


def undo(party, **options):
    return party.host.post(party.url("undo"), {"id": State(party.round).steps[-1].pk}, **options)


@pytest.mark.parametrize("confirmer", [0, 2])
def test_nothing_moves_until_the_host_or_the_victim_confirms(party, confirmer):
    before = party.hands
    announce(party, 1, "2:1")
    (report,) = waiting(party)
    for other in (1, 3):
        assert party.people[other].post(party.url("confirm"), report).status_code == 409
    assert party.hands == before
    party.people[confirmer].post(party.url("confirm"), report)
    assert party.hands[1] == Hand((1, 2), (3,))
    assert party.host.post(party.url("confirm"), report).status_code == 409
    assert audit.differences() == []


def test_several_victims_each_confirm(party):
    announce(party, 2, "2:1", "3:1", "")
    (report,) = waiting(party)
    party.people[2].post(party.url("confirm"), report)
    assert len(party.hands) == 5
    party.people[3].post(party.url("confirm"), report)
    assert party.hands[1] == Hand((1, 2, 3), (0,))


def test_conceding_needs_nobody_and_a_retry_acts_once(party):
    assert [announce(party, 2, "2:", key="k").status_code for _ in range(2)] == [200, 200]
    assert party.hands[1] == Hand((1,), (3,))
    assert "n’est plus en jeu" in announce(party, 2, "2:").json()["refusal"]


def test_a_death_with_no_killer_sends_all_the_living_back_to_their_target(party):
    def warned():
        return [n for n, person in enumerate(party.people) if "revois-la" in person.read(party.url("game"))]

    party.kill({1: 0})
    assert warned() == []
    party.kill({2: None})
    assert warned() == [0, 3, 4]


def test_a_victim_contests(party):
    announce(party, 1, "2:1")
    (report,) = waiting(party)
    assert "attend déjà" in announce(party, 3, "2:3").json()["refusal"]
    assert party.people[3].post(party.url("contest"), report).status_code == 409
    party.people[2].post(party.url("contest"), report)
    assert party.host.post(party.url("confirm"), report).status_code == 409
    assert (waiting(party), len(party.hands)) == ([], 5)


def test_a_report_falls_with_its_killer(party):
    announce(party, 1, "2:1")
    party.kill({1: 0})
    assert waiting(party) == []


@pytest.mark.parametrize("deaths", [[], [""], ["x"], ["9:0"], ["1:9"], ["1:0", "1:2"], ["-1:0"]])
def test_nonsense_is_refused(party, deaths):
    assert announce(party, 0, *deaths).status_code in (409, 422)
    assert len(party.hands) == 5


def test_the_host_undoes_one_step_after_another_once_warned(party):
    dealt = party.hands
    announce(party, 1, "2:1")
    party.host.post(party.url("confirm"), waiting(party)[0])
    first = {"id": State(party.round).steps[-1].pk}
    party.people[1].post(party.url("show", 1), {"identity": 3})
    party.people[1].post(party.url("life", 1), {"by": -3})
    party.kill(dict.fromkeys([0, 3, 4], 1))
    assert party.host.post(party.url("undo"), first, force=True).status_code == 409
    assert "reste vu" in undo(party).json()["refusal"]
    assert len(party.hands) == 1
    undo(party, force=True)
    assert party.host.get(party.url("replay")).status_code == 404
    assert [undo(party, force=True, key="k").status_code for _ in range(2)] == [200, 200]
    assert (party.hands, waiting(party)) == (dealt, [])
    assert undo(party, force=True).status_code == 409
    assert "ne vaut plus" in party.peek(party.people[3], 3).text
    assert party.round.players.get(number=1).life == 17
    party.kill({2: 3})
    assert audit.differences() == []


def test_life_is_ones_own_or_the_hosts_to_count_and_stops_at_zero(party):
    assert party.people[2].post(party.url("life", 1), {"by": -1}).status_code == 409
    party.host.post(party.url("life", 1), {"by": -25})
    party.people[1].post(party.url("life", 1), {"by": "+2"})
    assert party.round.players.get(number=1).life == 2


def test_a_draw_and_its_replay(party):
    party.kill({1: 0})
    party.kill(dict.fromkeys([0, 2, 3, 4], 4))
    bob = party.people[1]
    assert "match nul" in bob.read(party.url("game"))
    assert "<b>Ana</b> chasse Bob" in bob.read(party.url("replay"))
    assert "<b>Ana</b> chasse Cléo" in bob.read(party.url("replay"), {"etape": 1})
    assert "Étape 2 sur 2" in bob.read(party.url("replay"), {"etape": 2})
    assert bob.get(party.url("replay"), {"etape": 3}).status_code == 404
    party.host.post(party.url("gather"))
    assert "Revoir la manche 1" in bob.read(party.url("game"))


def test_long_names_stay_apart_in_the_replay():
    names = [
        "Marie-Christine Aubert",
        "Marie-Christine Lenoir",
        "Jean-Baptiste A. Roy",
        "Jean-Baptiste B. Roy",
        "Léa",
    ]
    assert short_names(names) == ["Marie…bert", "Marie…noir", "Jean-Bap…3", "Jean-Bap…4", "Léa"]
    assert short_names(["W" * 60, "MAXIMILIEN", "Guillaume-Emmanuel"]) == ["WWWWW…", "MAXIMI…", "Guillaume…"]
