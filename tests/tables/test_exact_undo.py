"""Undo where features meet. tests/walks tries the rest at random."""

import json
from datetime import timedelta

import pytest
from django.db import connection
from django.urls import reverse

from characters.actions import life, status
from characters.sheet.actions import values
from rulebook.occupations import Pursuit
from scenarios.combat.actions import challenges, end, losses
from scenarios.ending.closing import actions as closing
from scenarios.ending.interlude.actions import occupations, revision, upkeep
from scenarios.ending.interlude.queries.state import Step
from scenarios.prep.actions import files, items, wastebasket
from scenarios.prep.models import Item, Scenario
from scenarios.prep.queries.files import dump
from tables.errors import Forceable, Refusal
from tables.journal import audit, dependents, history, invariants, writing
from tables.journal.redo import redo
from tables.journal.undo import undo
from tables.models import Change, Entry
from tests.support.cards import make_card
from tests.support.characters import arrange, give
from tests.support.combat import Battle
from tests.support.ending import Ending
from tests.support.play import fresh
from tests.support.shops import make_shop


@pytest.fixture
def battle(cast):
    yield Battle(cast)
    assert (audit.differences(), invariants.broken(cast.campaign.pk)) == ([], [])


def change(person, character, delta):
    return life.change_life(person.actor, character=character, delta=delta)


def latest():
    return Entry.objects.latest("number")


def only_with_the_chain(cast, entry):
    with pytest.raises(Forceable):
        undo(cast.mj.actor, entry=entry)
    return undo(cast.mj.forcing, entry=entry)


@pytest.mark.parametrize("deltas", [(-10, -28), (-5, 6), (-4, -11), (-15, 3)])
def test_a_change_that_met_a_bound_stands_in_the_way(cast, battle, deltas):
    first, _ = (change(cast.owner, battle.ysolde, delta) for delta in deltas)
    with pytest.raises(Refusal, match="plus récente en dépend"):
        undo(cast.owner.actor, entry=first)
    only_with_the_chain(cast, first)
    assert battle.life(battle.ysolde) == 15


def test_a_healing_cannot_outlive_its_wound(cast, battle):
    wound, _ = change(cast.mj, battle.ysolde, -5), change(cast.owner, battle.ysolde, 5)
    only_with_the_chain(cast, wound)
    assert battle.life(battle.ysolde) == 15


def test_a_blow_pour_du_beurre_is_not_given_back_twice(cast, battle):
    battle.hurt(battle.ysolde, 6)
    battle.improvise(battle.ysolde, kind="friendly")
    blow = change(cast.owner, battle.ysolde, -5)
    end.finish(cast.mj.actor, fight=battle.fight, outcome="won")
    only_with_the_chain(cast, blow)
    assert (battle.life(battle.ysolde), battle.fight.stage) == (9, "running")


def test_a_gain_in_a_fight_is_not_taken_again_after_the_cap(cast, battle):
    battle.start()
    gain = change(cast.owner, battle.ysolde, 10)
    end.finish(cast.mj.actor, fight=battle.fight, outcome="won")
    losses.count(cast.owner.actor, fighter=battle.fighter(battle.ysolde), discarded=0)
    only_with_the_chain(cast, gain)
    assert battle.life(battle.ysolde) == 15


def test_an_upkeep_is_not_redone_behind_a_purification(cast):
    ending = Ending(cast)
    ending.close(weeks=12)
    upkeep.settle(cast.owner.actor, character=ending.ysolde, pay=False)
    occupations.begin(cast.owner.actor, character=ending.ysolde, pursuit=Pursuit.PURIFY)
    with pytest.raises(Refusal, match="plus récente en dépend"):
        revision.reopen(cast.owner.actor, character=ending.ysolde, step=Step.UPKEEP)
    assert ending.now.life == 15


def settled_fight(cast, battle):
    battle.start()
    ended = end.finish(cast.mj.actor, fight=battle.fight, outcome="fled")
    for character in (battle.ysolde, battle.brann):
        losses.count(cast.mj.actor, fighter=battle.fighter(character), discarded=0)
    return ended


def test_a_fight_does_not_reopen_in_a_finished_scenario(cast, battle):
    ended = settled_fight(cast, battle)
    closing.close(cast.mj.actor, scenario=battle.scenario, succeeded=True, weeks=0)
    only_with_the_chain(cast, ended)
    assert (battle.fight.stage, fresh(battle.scenario).state) == ("running", "running")


def test_a_fight_does_not_reopen_around_the_dead(cast, battle):
    ended = settled_fight(cast, battle)
    status.leave(cast.mj.actor, character=battle.brann, dead=True)
    only_with_the_chain(cast, ended)
    assert fresh(battle.brann).is_active


def test_a_duel_does_not_run_with_someone_still_invited(cast, battle):
    party = [battle.ysolde, battle.brann]
    challenges.challenge(cast.mj.actor, campaign=battle.campaign, characters=party)
    first, _ = (
        challenges.accept(cast.mj.actor, fighter=battle.fighter(each), stake="Rien") for each in party
    )
    only_with_the_chain(cast, first)
    assert battle.fight.stage == "proposed"


def test_a_fight_relies_on_the_barda_and_not_on_the_reserve(cast, battle):
    sword = make_card("Épée", "{1}", "Artifact — Equipment")
    gifts = []
    for zone in ("barda", "reserve"):
        give(cast, battle.ysolde, sword, zone=zone)
        gifts.append(latest())
    battle.start()
    assert Change.objects.filter(entry=latest()).count() < 40
    undo(cast.mj.actor, entry=gifts[1])
    only_with_the_chain(cast, gifts[0])
    assert battle.fight is None


def test_a_released_fights_markers_do_not_hold_a_gift_that_was_in_no_deck(cast, battle):
    [spare] = give(cast, battle.ysolde, make_card("Choc"))
    gift = latest()
    arrange(cast, lambda rec: rec.repeat(Change(op="use", model="copy", subject=spare.pk, field="decks")))
    undo(cast.mj.actor, entry=gift)
    assert fresh(spare).retired


def test_what_the_journal_does_not_tell_is_still_refused(cast, battle):
    [sword] = give(cast, battle.ysolde, make_card("Épée", "{1}", "Artifact — Equipment"), zone="barda")
    gift = latest()
    battle.start()
    Change.objects.filter(entry=latest(), op="use").delete()
    with pytest.raises(Refusal, match="sortie du barda"):
        undo(cast.mj.forcing, entry=gift)
    assert not fresh(sword).retired


@pytest.mark.parametrize("back", ["recover", "undo"])
def test_a_restored_quest_is_not_a_second_main_one(cast, battle, back):
    first = battle.item("quest", "La première", is_main=True)
    discarded = wastebasket.discard(cast.mj.actor, row=first)
    second = items.add_item(scenario=battle.scenario, item_id=discarded.pk, kind="quest", title="La seconde")
    wastebasket.recover(cast.mj.actor, row=first) if back == "recover" else undo(
        cast.mj.actor, entry=discarded
    )
    assert list(Item.objects.filter(is_main=True)) == [second]


def test_a_restored_scenario_has_its_shop(cast, battle):
    battle.scenario.shops.add(make_shop(cast))
    body, made = dump(battle.scenario), cast.mj.seat.pk
    undo(
        cast.mj.actor, entry=files.load(cast.mj.actor, campaign=battle.campaign, body=body, scenario_id=made)
    )
    wastebasket.recover(cast.mj.actor, row=Scenario.everything.get(pk=made))
    assert Scenario.objects.get(pk=made).shops.count() == 1


def lines(person):
    return [line.text.replace("\u00a0", " ") for item in history.recent(person.seat) for line in item.lines]


def test_quick_taps_read_as_one_line_and_undo_as_one(cast, battle, monkeypatch):
    monkeypatch.setattr(writing, "QUICK", timedelta(minutes=1))
    address = reverse("characters:life", args=[battle.ysolde.pk])
    answers = [cast.owner.post(address, {"delta": -1}).json() for _ in range(5)]
    assert lines(cast.teammate) == ["Ysolde : −5 PV, 10/15."]
    undone = cast.owner.post(answers[-1]["undo"]).json()
    assert battle.life(battle.ysolde) == 15
    assert lines(cast.owner) == ["Annulé : Ysolde : −5 PV, 10/15.", "Ysolde : −5 PV, 10/15."]
    assert lines(cast.teammate) == ["Une action a été annulée."]
    assert cast.teammate.post(undone["redo"]).status_code == 404
    assert cast.owner.post(undone["redo"]).status_code == 200
    assert (battle.life(battle.ysolde), lines(cast.teammate)[0]) == (10, "Ysolde : −5 PV, 10/15.")


def test_slow_taps_and_anothers_are_lines_of_their_own(cast, battle, monkeypatch):
    change(cast.owner, battle.ysolde, -1)
    change(cast.mj, battle.ysolde, -1)
    monkeypatch.setattr(writing, "QUICK", timedelta())
    change(cast.owner, battle.ysolde, -1)
    assert len(lines(cast.teammate)) == 3


def test_anothers_change_to_the_same_character_ends_a_run(cast, battle, monkeypatch):
    monkeypatch.setattr(writing, "QUICK", timedelta(minutes=1))
    first = change(cast.owner, battle.ysolde, -1)
    change(cast.mj, battle.brann, -2)
    assert change(cast.owner, battle.ysolde, -1).continues_id == first.pk
    change(cast.mj, battle.ysolde, -2)
    assert change(cast.owner, battle.ysolde, -1).continues_id is None


def test_a_chain_is_taken_back_once_and_only_while_untouched(cast, battle):
    def lost_chain():
        first, _ = (change(cast.owner, battle.ysolde, delta) for delta in (-10, -28))
        return only_with_the_chain(cast, first)

    undone = lost_chain()
    change(cast.mj, battle.brann, -2)
    assert "Rétablir" in cast.mj.read(reverse("campaigns:journal", args=[cast.campaign.pk]))
    redo(cast.mj.actor, entry=undone)
    assert battle.life(battle.ysolde) == 0
    with pytest.raises(Refusal, match="déjà rétablie"):
        redo(cast.mj.actor, entry=undone)
    values.set_values(cast.mj.actor, character=battle.ysolde, values={"life": 15})
    undone = lost_chain()
    change(cast.mj, battle.ysolde, -2)
    with pytest.raises(Refusal, match="Trop tard"):
        redo(cast.mj.actor, entry=undone)


def test_a_long_chain_is_followed_to_its_end_or_refused(cast, battle, monkeypatch):
    def set_gold(amount, *characters):
        arrange(cast, lambda rec: rec.set_all([fresh(one) for one in characters], gold=amount))
        return latest()

    first = set_gold(1, battle.ysolde)
    chain = [set_gold(amount, battle.ysolde) for amount in range(2, 25)]
    chain += [set_gold(30, battle.ysolde, battle.brann), set_gold(40, battle.brann)]
    monkeypatch.setattr(dependents, "LONGEST_CHAIN", len(chain))
    assert dependents.in_the_way([first]) == chain[::-1]
    set_gold(50, battle.brann)
    with pytest.raises(Refusal, match="Trop d’actions"):
        undo(cast.mj.forcing, entry=first)


@pytest.mark.parametrize("model", [Entry, Change])
def test_postgresql_expects_most_of_the_journal_to_stand(cast, battle, model):
    """When it expects one row, it starts from every table's entries."""
    for delta in (-1, 1) * 10:
        change(cast.mj, battle.ysolde, delta)
    connection.cursor().execute("ANALYZE tables_entry, tables_change")
    [explained] = json.loads(model.objects.standing().explain(format="json"))
    assert explained["Plan"]["Plan Rows"] > model.objects.count() / 3


def test_a_gesture_sent_again_gets_its_answer_though_its_row_is_gone(cast, battle):
    [sword] = give(cast, battle.ysolde, make_card("Épée", "{1}", "Artifact — Equipment"), zone="barda")
    first, again = (
        cast.owner.post(reverse("characters:destroy_copy", args=[sword.pk]), key="k") for _ in range(2)
    )
    assert (again.status_code, again.json()) == (200, first.json())
