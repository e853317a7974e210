"""The harvest, the free point and the upkeep."""

import pytest
from django.urls import reverse

from scenarios.ending.interlude.queries.state import Step
from tests.support.ending import sheet, shown, url
from tests.support.play import errors, refusal


def owed(end):
    return sorted(end.now.debts.values_list("plane", "grade", "left"))


def banner(person, campaign):
    return shown(person, reverse("banners", args=[campaign.pk]))


def test_a_harvest_over_two_plans(cast, end):
    end.known_on("Theros", 5)
    end.known_on("Alara", 2)
    end.close(weeks=12)
    assert "1 mythique de Theros, 1 commune de Theros, 1 commune d’Alara" in shown(
        cast.owner, url("harvest", end.ysolde)
    )
    data = {
        "points-0": "5",
        "lot-0-0-4": "common",
        "lot-0-1-1": "common",
        "points-1": "2",
        "lot-1-0-2": "basic",
    }
    assert "6 points de réputation, pas 7" in refusal(end.post("reap", data))
    answer = end.post("reap", {**data, "points-1": "1", "lot-1-0-1": "basic"})
    assert answer.json()["go"] == url("upkeep", end.ysolde)
    assert owed(end) == [("Alara", "basic", 2), ("Theros", "common", 5)]
    assert list(end.now.reputations.values_list("points", flat=True)) == [2, 5]
    assert "déjà faite" in refusal(end.post("reap", {"points-0": "0", "points-1": "0"}))
    end.post("revise", {"step": "harvest"})
    assert (owed(end), end.state.to_do[0]) == ([], Step.HARVEST)


def test_an_option_from_another_row_is_refused(end):
    end.known_on("Theros", 1)
    end.close()
    assert list(errors(end.post("reap", {"points-0": "1", "lot-0-0-1": "mythic"}))) == ["lot-0-0-1"]
    assert "points-0" in errors(end.post("reap", {"points-0": "4"}))


def test_a_shared_gap(cast, end):
    end.put(cast.campaign, house_rules={"shared_gap": True})
    end.known_on("Theros", 3)
    end.close(weeks=12)
    end.post("reap", {"points-0": "3", "lot-0-0-3": "rare"})
    assert (end.state.free_months, end.state.months) == (1, 3)


@pytest.mark.parametrize(("pay", "life", "gold"), [("yes", 15, 460), ("no", 5, 500)])
def test_the_point_and_the_upkeep(end, pay, life, gold):
    end.put(end.ysolde, life=9)
    end.close(weeks=11)
    before = sheet(end.ysolde)
    for _ in range(2):
        assert end.post("settle", {"point-0": "will", "pay": pay}, key="once").status_code == 200
    assert (end.now.will, end.now.life, end.now.gold) == (3, life, gold)
    end.post("settle", {"point-0": "will", "pay": pay})
    assert (end.now.will, end.now.life, end.now.gold) == (3, life, gold)
    end.post("revise", {"step": "upkeep"})
    assert sheet(end.ysolde) == before


def test_upkeep_cannot_be_paid_on_credit_and_only_the_mj_sets_the_hardship(cast, end):
    end.put(end.ysolde, gold=39)
    end.close()
    assert errors(end.post("settle", {"pay": "yes"})) == {"pay": ["Il manque 1\u00a0PO pour payer."]}
    end.post("settle", {"pay": "no", "taken": "0"})
    assert end.now.life == 11
    end.post("revise", {"step": "upkeep"})
    cast.mj.post(url("settle", end.ysolde), {"pay": "no", "taken": "1"})
    assert end.now.life == 14


def test_no_point_and_no_xp_is_lost_to_the_next_scenario(cast, end):
    end.close()
    end.start_another()
    assert "attendra sa fin" in refusal(end.post("settle", {"point-0": "luck", "pay": "yes"}))
    assert "Intermède" not in banner(cast.owner, cast.campaign)
    end.close(weeks=0)
    assert "place ton point" in banner(cast.owner, cast.campaign)
    end.post("settle", {"point-0": "luck", "point-1": "luck"})
    assert (end.now.luck, end.now.xp, end.state.unspent) == (3, 4, [])


def test_choices_are_final_once_the_next_scenario_starts(cast, end):
    end.close()
    end.post("settle", {"point-0": "luck", "pay": "yes"})
    end.start_another()
    assert "acquis" in refusal(end.post("revise", {"step": "upkeep"}))
    assert cast.mj.post(url("revise", end.ysolde), {"step": "upkeep"}).json()["confirm"]
    assert end.now.luck == 2


def test_a_player_revises_what_the_mj_filled_in(cast, end):
    end.close()
    cast.mj.post(url("settle", end.ysolde), {"point-0": "luck", "pay": "yes"})
    for _ in range(2):
        assert end.post("revise", {"step": "upkeep"}, key="once").status_code == 200
    assert (end.now.luck, end.now.gold) == (1, 500)
    assert "rien à reprendre" in refusal(end.post("revise", {"step": "upkeep"}))


def test_the_form_is_its_players_and_the_mjs_alone(cast, end):
    end.put(cast.campaign, house_rules={"open_sheets": True})
    end.close()
    for name in ("interlude", *Step):
        answers = [who.get(url(name, end.ysolde)).status_code for who in (cast.owner, cast.mj, cast.teammate)]
        assert answers == [200, 200, 404]
    for name in ("reap", "settle", "spend", "occupy", "rest", "revise"):
        assert (
            cast.teammate.post(url(name, end.ysolde), {"step": "upkeep", "choice": "work"}).status_code == 404
        )
    assert cast.owner.get(url("progress", cast.campaign)).url == url("interlude", end.ysolde)
