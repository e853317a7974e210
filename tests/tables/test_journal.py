import contextlib
import threading
from dataclasses import dataclass

import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError, connection, transaction
from django.urls import reverse

from characters.actions import effects, holdings, life
from characters.models import Character, Copy
from tables.audience import EVERYONE, MJ_ONLY, only
from tables.errors import Forceable, Refusal
from tables.joining.actions import seats
from tables.journal import Actor, action, audit, history
from tables.journal.undo import undo
from tables.models import Entry, Line, Seat
from tests.support.cards import make_card
from tests.support.characters import arrange, give, make_character
from tests.support.play import fresh


@action("test.gold")
def gold(rec, *, character, delta):
    effects.change_gold(rec, character, delta)


@action("test.set")
def assign(rec, *, row, to=EVERYONE, text="Changement.", **fields):
    rec.set(row, **fields)
    rec.say(text, to=to)


@action("test.roll", final=True)
def roll(rec, *, character):
    effects.change_life(rec, character, -1)


@action("test.rule")
def break_a_rule(rec, *, character):
    effects.change_gold(rec, character, 1)
    rec.rule(False, "Interdit.")


@pytest.fixture
def hero(cast):
    return make_character(cast, cast.owner)


def hurt(person, character, points):
    return life.change_life(person.actor, character=character, delta=-points)


def test_one_gesture_sent_twice_acts_once_and_two_gestures_act_twice(cast, hero):
    first = gold(Actor(cast.mj.seat, "a"), character=hero, delta=10)
    assert gold(Actor(cast.mj.seat, "a"), character=hero, delta=10) == first
    gold(Actor(cast.mj.seat, "b"), character=hero, delta=10)
    assert fresh(hero).gold == 520


def test_an_action_reads_its_rows_again(cast, hero):
    stale = fresh(hero)
    hurt(cast.owner, hero, 3)
    hurt(cast.mj, stale, 2)
    assert fresh(hero).life == 10


def race(cast, hero, monkeypatch):
    """−3 and −2 at once. Each waits for the other after reading, for as long as the lock lets it."""
    both_have_read = threading.Barrier(2)
    change_life = effects.change_life

    def meet_then_change(*args, **options):
        with contextlib.suppress(threading.BrokenBarrierError):
            both_have_read.wait(timeout=1.5)
        return change_life(*args, **options)

    def play(person, points):
        try:
            hurt(person, fresh(hero), points)
        except IntegrityError:
            pass
        finally:
            connection.close()

    monkeypatch.setattr(effects, "change_life", meet_then_change)
    threads = [threading.Thread(target=play, args=pair) for pair in [(cast.owner, 3), (cast.mj, 2)]]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    return fresh(hero).life


def test_simultaneous_losses_add_up(transactional_db, cast, hero, monkeypatch):
    assert race(cast, hero, monkeypatch) == 10
    assert audit.differences() == []


def test_control_without_the_lock_one_loss_is_missed(transactional_db, cast, hero, monkeypatch):
    monkeypatch.setattr("tables.journal.acting.lock", lambda table_id: cast.campaign.table)
    assert race(cast, hero, monkeypatch) in (12, 13)


def test_a_rule_stops_a_player_and_warns_the_mj_who_can_force_it(cast, hero):
    with pytest.raises(Refusal) as refusal:
        break_a_rule(cast.owner.forcing, character=hero)
    assert not isinstance(refusal.value, Forceable)
    with pytest.raises(Forceable):
        break_a_rule(cast.mj.actor, character=hero)
    assert fresh(hero).gold == 500
    entry = break_a_rule(cast.mj.forcing, character=hero)
    assert "passe outre" in entry.lines.last().text
    assert fresh(hero).gold == 501


def test_integrity_binds_the_mj(cast, hero):
    with pytest.raises(Refusal, match="Il manque 1"):
        gold(cast.mj.forcing, character=hero, delta=-501)


def test_pv_deltas_undo_in_any_order_and_only_once(cast, hero):
    first = hurt(cast.owner, hero, 3)
    hurt(cast.mj, hero, 2)
    undo(cast.owner.actor, entry=first)
    assert fresh(hero).life == 13
    with pytest.raises(Refusal, match="déjà annulée"):
        undo(cast.owner.actor, entry=first)


def test_an_undo_gives_back_what_was_applied_and_respects_the_maximum(cast, hero):
    overkill = hurt(cast.mj, hero, 40)
    life.change_life(cast.mj.actor, character=hero, delta=4)
    with pytest.raises(Forceable, match=r"\+4.PV"):
        undo(cast.mj.actor, entry=overkill)
    undo(cast.mj.forcing, entry=overkill)
    assert fresh(hero).life == 15
    assert audit.differences() == []


def test_spent_gold_is_taken_back_only_with_what_it_bought(cast, hero):
    gift = gold(cast.mj.actor, character=hero, delta=100)
    gold(cast.mj.actor, character=hero, delta=-550)
    gold(cast.mj.actor, character=hero, delta=200)
    with pytest.raises(Forceable, match=r"^1.action.*550"):
        undo(cast.mj.actor, entry=gift)
    undo(cast.mj.forcing, entry=gift)
    assert fresh(hero).gold == 700


def test_a_later_entry_blocks_an_undo_and_the_mj_may_undo_the_chain(cast, hero):
    first = assign(cast.owner.actor, row=hero, hand=7)
    assign(cast.owner.actor, row=hero, hand=8, text="Deuxième Mental.")
    assign(cast.owner.actor, row=hero, race="Elfe")
    with pytest.raises(Refusal, match="Deuxième Mental"):
        undo(cast.owner.forcing, entry=first)
    with pytest.raises(Forceable):
        undo(cast.mj.actor, entry=first)
    undo(cast.mj.forcing, entry=first)
    assert (fresh(hero).hand, fresh(hero).race) == (6, "Elfe")
    assert audit.differences() == []


def test_a_refusal_never_describes_a_hidden_entry(cast, hero):
    first = assign(cast.owner.actor, row=hero, hand=7)
    assign(cast.mj.actor, row=hero, hand=5, to=MJ_ONLY, text="Malédiction secrète.")
    with pytest.raises(Refusal) as refusal:
        undo(cast.owner.actor, entry=first)
    assert str(refusal.value) == "Seul le MJ peut encore annuler cette action."


def test_undoing_a_creation_waits_for_what_was_built_on_it(cast, hero):
    creation = Entry.objects.get()
    [copy] = give(cast, hero, make_card("Choc", "{R}", "Instant"))
    arrange(cast, lambda rec: holdings.take(rec, hero, [copy], Copy.Fate.SOLD))
    with pytest.raises(Forceable, match=r"2.actions"):
        undo(cast.mj.actor, entry=creation)
    undo(cast.mj.forcing, entry=creation)
    assert not Character.objects.exists() and not Copy.objects.exists()
    assert audit.differences() == []


def test_players_undo_only_their_own_plain_entries_of_this_phase(cast, hero):
    of_the_mj, rolled = hurt(cast.mj, hero, 1), roll(cast.owner.actor, character=hero)
    for entry in (of_the_mj, rolled):
        with pytest.raises(Refusal, match="Seul le MJ"):
            undo(cast.owner.actor, entry=entry)
    earlier = hurt(cast.owner, hero, 1)
    arrange(cast, lambda rec: rec.set(rec.table, phase=1))
    with pytest.raises(Refusal, match="Seul le MJ"):
        undo(cast.owner.actor, entry=earlier)
    for entry in (of_the_mj, rolled, earlier):
        undo(cast.mj.actor, entry=entry)
    assert fresh(hero).life == 15


def test_each_seat_reads_only_its_lines_and_an_undo_takes_their_words_back(cast, hero):
    entry = assign(cast.mj.actor, row=hero, hand=7, to=only(cast.owner.seat.pk), text="Confidence.")
    undo(cast.mj.actor, entry=entry)

    def texts(person):
        return [line.text for item in history.recent(person.seat) for line in item.lines]

    assert texts(cast.owner) == ["Une action a été annulée."]
    assert texts(cast.mj)[:2] == ["Annulé\u00a0: Confidence.", "Confidence."]
    assert texts(cast.teammate) == []
    assert cast.teammate.post(reverse("tables:undo", args=[entry.pk])).status_code == 404


def test_the_database_refuses_to_edit_the_journal(hero):
    with pytest.raises(IntegrityError), transaction.atomic():
        Line.objects.update(text="Autre chose.")


def test_check_journal_names_each_difference(cast, hero, capsys):
    [copy] = give(cast, hero, make_card("Choc", "{R}", "Instant"))
    call_command("check_journal")
    Character.objects.update(gold=9)
    Copy.objects.all().delete()
    with pytest.raises(CommandError, match=r"2.écarts"):
        call_command("check_journal")
    printed = capsys.readouterr().out
    assert "(Ysolde) : gold vaut 9, le journal donne 500" in printed
    assert f"copy {copy.pk}" in printed


def test_rows_inside_dataclasses_and_mappings_are_read_again(cast):
    @dataclass(frozen=True)
    class Wrapped:
        inside: dict

    seen = []

    @action("test.nested")
    def look(rec, *, wrapped):
        seen.append(wrapped[0].inside["row"].name)

    stale = type(cast.campaign).objects.get(pk=cast.campaign.pk)
    type(stale).objects.filter(pk=stale.pk).update(name="Depuis")
    look(cast.mj.actor, wrapped=[Wrapped({"row": stale})])
    assert seen == ["Depuis"]


def test_a_seat_is_read_again(cast):
    stale = Seat.objects.get(pk=cast.owner.seat.pk)
    Seat.objects.filter(pk=stale.pk).update(name="Depuis")
    assert seats.remove(cast.mj.actor, seat=stale).lines.get().text.startswith("Depuis")
