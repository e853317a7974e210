import pytest

from characters.actions import life
from scenarios.play.models import Attempt, Trial
from tables.models import Entry
from tests.support.play import banners, errors, fresh, ids, load_dice, refusal, spell, told, url


def request(evening, **data):
    usual = {"characteristic": "luck", "difficulty": "d6", "visibility": "party"}
    return {**usual, "recipients": ids(evening.ysolde, evening.brann), **data}


def ask(evening, **data):
    return evening.cast.mj.post(url("ask", evening.campaign), request(evening, **data))


def attempt(character):
    return Attempt.objects.filter(character=character).latest("created_at")


def test_the_mj_sees_each_ones_odds_with_their_own_die(cast, evening):
    page = cast.mj.read(url("odds", cast.campaign), request(evening, **{f"die-{evening.brann.pk}": "d20"}))
    assert "16,7\u00a0%" in page
    assert ">20\u00a0%" in page
    assert not Trial.objects.exists()


def test_odds_that_cannot_be_given_say_why(cast, evening):
    page = cast.mj.read(url("odds", cast.campaign), request(evening, difficulty="d7"))
    assert "Ce choix n’est pas proposé" in page


def test_a_player_rolls_once_and_cannot_undo_it(cast, evening, monkeypatch):
    ask(evening)
    own = attempt(evening.ysolde)
    assert url("answer", own) in banners(cast.owner)
    assert cast.teammate.post(url("answer", own)).status_code == 404
    load_dice(monkeypatch, 2)
    assert cast.owner.post(url("answer", own)).json()["undo"] == ""

    assert "Ysolde rate son test de Chance : 2 sur D6, il fallait 1 ou moins." in told(cast.teammate)
    assert "déjà lancé" in refusal(cast.owner.post(url("answer", own), {"typed": "1"}))
    assert url("answer", own) not in banners(cast.owner)
    [facts] = Entry.objects.get(kind="play.test").data["tests"]
    assert (facts["results"], facts["success"]) == ([2], False)


def test_real_dice_must_fit(cast, evening):
    ask(evening, difficulty="3d20")
    answer = url("answer", attempt(evening.brann))
    assert "typed" in errors(cast.teammate.post(answer, {"typed": "quatre"}))
    for typed in ("4", "1 1 21", "0 1 1"):
        assert "3 résultats de 1 à 20" in refusal(cast.teammate.post(answer, {"typed": typed}))
    cast.teammate.post(answer, {"typed": "1, 1 + 2"})
    assert "réussit son test de Chance : 1 + 1 + 2 = 4 sur 3D20 (dé réel)" in told(cast.owner)


def test_a_barda_bonus_counts_at_once_and_a_new_card_does_not(cast, evening):
    ask(evening)
    charm = spell("Trèfle", "1", "Artefact")
    evening.holds(charm, characteristic="luck")
    evening.holds(charm, characteristic="luck", zone="barda")
    cast.owner.post(url("answer", attempt(evening.ysolde)), {"typed": "4"})
    assert (attempt(evening.ysolde).value, attempt(evening.ysolde).outcome) == (4, "success")


@pytest.mark.parametrize(("difficulty", "below"), [("d6", ""), ("none", "failure")])
def test_a_threshold_passes_without_a_roll(cast, evening, difficulty, below):
    ask(evening, threshold="4", difficulty=difficulty)
    assert (attempt(evening.brann).outcome, attempt(evening.ysolde).outcome) == ("passed", below)
    assert "Réussi d’office" in cast.owner.read(url("table", cast.campaign))


def test_a_test_without_a_die_needs_a_threshold(evening):
    assert "threshold" in errors(ask(evening, difficulty="none"))


def test_a_secret_test_leaves_no_trace_for_players(cast, evening, monkeypatch):
    ask(evening, visibility="mj", label="Flairer le piège")
    assert cast.owner.post(url("answer", attempt(evening.ysolde))).status_code == 404
    seen = banners(cast.owner) + cast.owner.read(url("table", cast.campaign))
    load_dice(monkeypatch, 1, 5)
    cast.mj.post(url("answer_all", Trial.objects.get()))

    assert (attempt(evening.ysolde).outcome, attempt(evening.brann).outcome) == ("success", "failure")
    assert "Flairer le piège" in cast.mj.read(url("screen", cast.campaign))
    assert "de Chance" not in seen + told(cast.owner) + cast.mj.read(url("tv", cast.campaign))


def test_each_may_see_their_own_result_only(cast, evening):
    ask(evening, visibility="owner")
    cast.teammate.post(url("answer", attempt(evening.brann)), {"typed": "3"})
    page = cast.owner.read(url("table", cast.campaign))
    assert str(attempt(evening.ysolde).pk) in page
    assert str(attempt(evening.brann).pk) not in page
    assert "Brann" not in told(cast.owner)


def test_a_closed_test_takes_no_more_rolls(cast, evening):
    ask(evening)
    cast.mj.post(url("close_test", Trial.objects.get()))
    assert "clos" in refusal(cast.owner.post(url("answer", attempt(evening.ysolde))))
    assert "de Chance" not in banners(cast.owner)


def test_a_knocked_out_character_is_not_tested_unless_forced(cast, evening):
    life.change_life(cast.mj.actor, character=evening.brann, delta=-15)
    assert ask(evening).json()["confirm"]
    assert not Trial.objects.exists()


def test_a_prepared_test_fills_the_form_and_is_ticked_off(cast, evening):
    item = evening.item("test", "Le saut", characteristic="dexterity", die="d12", threshold=9)
    form = cast.mj.get(url("test", cast.campaign), {"element": item.pk}).context["form"]
    assert [form[name].value() for name in ("characteristic", "difficulty", "threshold")] == [
        "dexterity",
        "d12",
        9,
    ]
    ask(evening, item=item.pk)
    assert fresh(item).done


def test_free_rolls(cast, evening, monkeypatch):
    load_dice(monkeypatch, 3, 5)
    roll = url("roll", cast.campaign)
    cast.owner.post(roll, {"dice": "2d6+1"})
    cast.mj.post(roll, {"dice": "d100", "typed": "73", "secret": "on"})
    assert "Ysolde lance 2D6+1 : 9 (3 + 5, +1)." in told(cast.teammate)
    assert "73" in told(cast.mj)
    assert "73" not in told(cast.owner)
    assert "dice" in errors(cast.owner.post(roll, {"dice": "beaucoup"}))
