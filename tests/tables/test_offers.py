"""A player is offered only the undos that would be accepted. The random walks check the same."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.actions import life
from characters.collection.actions import decks
from shops.actions import buying
from tables.journal.undo import undo
from tests.support.cards import make_card
from tests.support.characters import arrange, make_character
from tests.support.offers import offers
from tests.support.shops import make_shop, stock


def offered(person):
    return {pk for pk, has_button in offers(person.seat).items() if has_button}


def test_an_undo_is_withdrawn_while_a_later_action_depends_on_it(cast):
    hero = make_character(cast, cast.owner)
    made = decks.create(cast.owner.actor, character=hero, name="Aube")
    assert offered(cast.owner) == {made.pk}
    renamed = decks.rename(cast.mj.actor, deck=hero.decks.get(name="Aube"), name="Midi")
    assert offered(cast.owner) == set()
    assert made.pk in offered(cast.mj)
    undo(cast.mj.actor, entry=renamed)
    assert offered(cast.owner) == {made.pk}


def test_a_later_change_to_a_list_of_objects_is_judged_like_any_other(cast):
    hero = make_character(cast, cast.owner)
    tap = life.change_life(cast.owner.actor, character=hero, delta=-1)
    arrange(cast, lambda rec: rec.set(hero, token_abilities=[{"cost": "+1", "text": "life"}]))
    assert offered(cast.owner) == {tap.pk}


def test_a_run_of_taps_is_judged_whole(cast):
    hero = make_character(cast, cast.owner)
    taps = [life.change_life(cast.owner.actor, character=hero, delta=-1) for _ in range(3)]
    life.change_life(cast.mj.actor, character=hero, delta=-1)
    assert offered(cast.owner) == {taps[-1].pk}
    # Without all three taps, though not without the last alone, this would have met the maximum.
    life.change_life(cast.mj.actor, character=hero, delta=2)
    assert offered(cast.owner) == set()


def test_an_undo_can_be_taken_back_only_until_the_game_moves(cast):
    hero = make_character(cast, cast.owner)
    undone = undo(cast.owner.actor, entry=life.change_life(cast.owner.actor, character=hero, delta=-1))
    assert offered(cast.owner) == {undone.pk}
    life.change_life(cast.mj.actor, character=hero, delta=-2)
    assert offered(cast.owner) == set()


def test_queries_do_not_grow_with_the_undos_to_judge(cast):
    hero, shop, counts = make_character(cast, cast.owner), make_shop(cast), []
    for names in ("A", "BCDE"):
        for name in names:
            buying.buy(cast.owner.actor, stock=stock(cast, shop, make_card(name), 2, price=3), character=hero)
        with CaptureQueriesContext(connection) as queries:
            found = offered(cast.owner)
        counts.append((len(found), len(queries)))
    assert counts == [(1, counts[0][1]), (5, counts[0][1])]
