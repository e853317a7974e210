import pytest
from django.urls import reverse

from campaigns.actions import add_plane
from rulebook.experience import Share
from scenarios.combat.actions import challenges, start
from scenarios.ending.closing import actions
from scenarios.ending.closing.queries.awards import Award
from scenarios.ending.interlude.queries import state
from scenarios.ending.interlude.queries.state import Step
from scenarios.ending.models import Interlude
from scenarios.play.actions import scenario
from shops.actions.shops import toggle
from tables.errors import Forceable, Refusal
from tables.journal.undo import undo
from tables.models import Entry
from tests.support.cards import make_card
from tests.support.characters import make_character, make_deck
from tests.support.ending import sheet, shown, url
from tests.support.play import errors, fresh, refusal, told
from tests.support.shops import make_shop


def grid(end, **changes):
    """What the MJ's browser sends when only these fields were touched."""
    form = end.cast.mj.get(url("close", end.scenario)).context["form"]
    return {**dict(form.data.lists()), **changes}


def test_the_grid_is_prefilled_from_what_happened(cast, end):
    end.put(end.place(end.brann), planeswalked=True)
    end.put(end.item("quest", "Le phare", reward_gold=300, reward_xp=True), done=True)
    end.item("quest", "La crypte", reward_gold=999, reward_xp=True)
    assert cast.mj.post(url("confirm", end.scenario), grid(end)).status_code == 200
    assert [(row.xp, row.gold, row.seniority) for row in (end.now, fresh(end.brann))] == [
        (3, 800, 1),
        (1, 500, 1),
    ]
    assert (fresh(end.scenario).succeeded, end.state.weeks) == (True, 4)


def test_everything_that_the_grid_can_give(cast, end):
    pk = end.ysolde.pk
    own = {f"share-{pk}": "best", f"extras-{pk}": ["mission", "improvised"], f"reputation-{pk}": "1"}
    data = grid(end, length="10", unit="weeks", wage="1,50 €", plane_card=pk, **own, **{f"bonus-{pk}": "5"})
    for _ in range(2):
        assert cast.mj.post(url("confirm", end.scenario), data, key="once").status_code == 200
    assert (end.now.xp, end.now.gold, fresh(end.brann).gold, end.state.weeks) == (5, 655, 650, 10)
    assert list(end.now.reputations.values_list("plane", "points")) == [("Dominaria", 1)]
    assert end.state.interlude.reputations == {}
    assert list(end.now.debts.values_list("grade", "plane", "left")) == [("plane", "Dominaria", 1)]
    assert "1 pour sa mission" in told(cast.owner)
    assert "Ysolde gagne" not in told(cast.teammate)


def test_a_plan_of_the_mjs_own_is_one_plan_however_it_is_typed(cast, end):
    add_plane(cast.campaign, plane="Orée")
    cast.mj.post(
        url("confirm", end.scenario), grid(end, plane="oree", **{f"reputation-{end.ysolde.pk}": "1"})
    )
    assert list(end.now.reputations.values_list("plane", "points")) == [("Orée", 1)]


def test_closing_is_one_entry_undone_as_a_whole(cast, end):
    shop = make_shop(cast)
    toggle(cast.mj.actor, shop=shop, is_open=True)
    scenario.pause(cast.mj.actor, scenario=end.scenario, paused=True)
    quest = end.item("quest", "Le phare", reward_gold=300, reward_title="Vigie")
    before, entries, phase = sheet(end.ysolde), Entry.objects.count(), fresh(cast.campaign.table).phase
    entry = end.close(paying=[quest], plane_card_for=end.ysolde.pk)
    assert Entry.objects.count() == entries + 1
    assert (end.now.frozen_bonuses, fresh(shop).is_open, fresh(cast.campaign).in_scenario) == (
        None,
        False,
        False,
    )
    assert (fresh(end.scenario).state, fresh(cast.campaign.table).phase) == ("finished", phase + 1)
    undo(cast.mj.actor, entry=entry)
    assert (sheet(end.ysolde), fresh(end.scenario).state, fresh(shop).is_open) == (before, "paused", True)
    assert not Interlude.objects.exists()
    end.close()
    assert end.now.xp == 2


def test_undoing_the_closing_takes_the_players_choices_with_it(cast, end):
    before = sheet(end.ysolde)
    entry = end.close()
    end.post("settle", {"point-0": "luck", "pay": "yes"})
    end.post("spend", {"sante": "1"})
    end.post("occupy", {"choice": "work", "months": "2"})
    with pytest.raises(Forceable, match=r"3\sactions"):
        undo(cast.mj.actor, entry=entry)
    undo(cast.mj.forcing, entry=entry)
    assert sheet(end.ysolde) == before


def test_a_failed_scenario_gives_one_xp_to_all(cast, end):
    end.put(end.scenario, succeeded=False)
    cast.mj.post(url("confirm", end.scenario), grid(end, **{f"share-{end.ysolde.pk}": "best"}))
    assert (end.now.xp, fresh(end.brann).xp, fresh(end.scenario).succeeded) == (1, 1, False)


def test_an_absent_character_gets_the_gap_and_nothing_else(cast, end):
    absent = make_character(cast, name="Oriane")
    end.close()
    assert (fresh(absent).xp, fresh(absent).seniority) == (0, 0)
    assert state.of(absent).to_do == [Step.UPKEEP, Step.OCCUPATIONS]
    assert state.of(absent).unspent == []


def test_a_gap_of_zero_leaves_only_the_point_and_the_xp(end):
    end.known_on("Alara", 3)
    end.close(weeks=0)
    assert end.state.to_do == [Step.UPKEEP, Step.EXPERIENCE]
    assert not end.state.owes_upkeep


def test_the_dead_get_nothing_and_the_stranded_come_round(end):
    end.put(end.brann, status="dead")
    end.put(end.ysolde, life=0)
    end.put(end.place(end.ysolde), stranded=True)
    end.close()
    assert (end.now.life, end.now.xp) == (1, 1)
    assert (fresh(end.brann).xp, fresh(end.brann).frozen_bonuses) == (0, None)


def test_barda_left_behind_is_lost_unless_fetched(cast, end):
    [horse] = end.holds(make_card("Tarpan"), zone="barda", barda_state="left")
    [mule] = end.holds(make_card("Mule"), zone="barda", barda_state="left")
    assert "Barda perdu pour de bon : Mule et Tarpan." in shown(cast.mj, url("close", end.scenario))
    cast.mj.post(url("confirm", end.scenario), grid(end, fetched=[horse.pk]))
    assert (fresh(horse).barda_state, fresh(horse).retired, fresh(mule).retired) == ("present", False, True)


@pytest.mark.parametrize("case", ["two best", "six XP"])
def test_the_mj_is_warned_and_may_insist(cast, end, case):
    awards = {
        "two best": [Award(end.ysolde.pk, Share.BEST), Award(end.brann.pk, Share.BEST)],
        "six XP": [Award(end.ysolde.pk, Share.BEST, sub_quests=2, mission=True)],
    }[case]
    with pytest.raises(Forceable):
        end.close(awards=awards)
    actions.close(cast.mj.forcing, scenario=end.scenario, succeeded=True, weeks=0, awards=awards)
    assert end.now.xp == (3 if case == "two best" else 6)


def test_no_closing_during_a_fight_nor_twice(cast, end):
    end.put(end.brann, in_fight=True)
    data = grid(end)
    assert "Brann" in refusal(cast.mj.post(url("confirm", end.scenario), data, force=True))
    end.put(end.brann, in_fight=False)
    end.close()
    assert "pas en cours" in refusal(cast.mj.post(url("confirm", end.scenario), data))
    with pytest.raises(Refusal):
        end.close()


def test_an_unsettled_fight_is_named_once_and_is_one_tap_away(cast, end):
    for character in (end.ysolde, end.brann):
        make_deck(cast, character)
    start.improvise(cast.mj.actor, campaign=cast.campaign, characters=[end.ysolde, end.brann])
    page = cast.mj.read(url("close", end.scenario))
    assert "pas réglé pour Ysolde et Brann" in page
    assert "en suspens" not in page
    assert reverse("combat:fight", args=[cast.campaign.fights.get().pk]) in page.split('id="preview"')[1]


def test_a_challenge_left_hanging_is_a_warning(cast, end):
    for character in (end.ysolde, end.brann):
        make_deck(cast, character)
    duellists = [end.ysolde, end.brann]
    challenges.challenge(
        cast.owner.actor, campaign=cast.campaign, characters=duellists, challenger=end.ysolde, stake="10 PO"
    )
    assert "en suspens" in shown(cast.mj, url("close", end.scenario))
    with pytest.raises(Forceable, match="en suspens"):
        end.close()


@pytest.mark.parametrize("length", ["", "bientôt", "-1", "121"])
def test_a_bad_gap_is_explained(cast, end, length):
    assert list(errors(cast.mj.post(url("confirm", end.scenario), grid(end, length=length)))) == ["length"]
    page = cast.mj.read(url("close", end.scenario), grid(end, length=length))
    assert 'notice bad">Avant le prochain scénario' in page


def test_only_the_mj_closes(cast, end):
    for person in (cast.owner, cast.outsider):
        assert person.get(url("close", end.scenario)).status_code == 404
        assert person.post(url("confirm", end.scenario), grid(end)).status_code == 404


def test_starting_warns_of_what_is_unfinished(cast, end):
    end.close(plane_card_for=end.brann.pk)
    draft = cast.campaign.scenarios.create(title="La suite")
    page = shown(cast.mj, reverse("play:start", args=[draft.pk]))
    assert "train de vie, expérience, occupations" in page
    assert "Tu dois 1 carte de plan de Dominaria à Brann." in page


def test_closing_warns_of_the_months_that_it_would_forfeit(cast, end):
    assert "dernier intermède" not in shown(cast.mj, url("close", end.scenario))
    end.close()
    assert end.post("rest").status_code == 200
    end.start_another()
    page = shown(cast.mj, url("close", end.scenario))
    assert f'tu les remplis pour <a href="{url("upkeep", end.brann)}">Brann</a>.' in page
