import re
from collections import Counter
from itertools import permutations
from pathlib import Path
from random import Random

import pytest
from django.contrib.staticfiles import finders
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook.voleur import hunt
from rulebook.voleur.hunt import Hand
from rulebook.voleur.identities import IDENTITIES
from tables.joining.actions.seats import MOST_SEATS


def dealt(*targets):
    return {player: Hand((player,), (target,)) for player, target in enumerate(targets)}


def after(hands, deaths):
    return hunt.eliminate(hands, deaths, Random(0))


def test_the_example_of_the_text():
    names = [identity.name for identity in IDENTITIES]
    plaine, ile, marais, montagne, foret = map(names.index, ("Plaine", "Île", "Marais", "Montagne", "Forêt"))
    hunts = {foret: ile, ile: marais, marais: montagne, montagne: plaine, plaine: foret}
    a, b = foret, ile
    hands = after({player: Hand((player,), (target,)) for player, target in hunts.items()}, {b: a})
    assert set(hands[a].identities) == {foret, ile}
    assert hands[a].targets == (marais,)
    assert not hands[a].is_voleur
    assert b not in hands


def test_a_voleur_attacks_anyone_and_the_others_their_target():
    hands = dealt(0, 2, 3, 1)
    assert [hunt.may_attack(hands, player) for player in hands] == [[1, 2, 3], [2], [3], [1]]


def test_closing_a_loop_makes_a_voleur():
    assert after(dealt(1, 0, 3, 2), {1: 0})[0] == Hand((0, 1), (0,))


def test_killing_a_voleur_makes_one():
    assert after(dealt(0, 2, 3, 1), {0: 1})[1] == Hand((0, 1), (0, 2))


def test_a_voleur_who_kills_gains_a_direct_enemy():
    hands = after(dealt(0, 2, 3, 1), {2: 0})
    assert hands[0].is_voleur
    assert hunt.may_attack(hands, 1) == [0]


def test_a_collateral_kill_keeps_both_targets():
    assert after(dealt(1, 2, 3, 4, 0), {2: 0})[0] == Hand((0, 2), (1, 3))


def test_with_no_killer_the_hunter_takes_over_the_target():
    hands = after(dealt(1, 2, 3, 0), {1: None})
    assert hands == {0: Hand((0,), (2,)), 2: Hand((2,), (3,)), 3: Hand((3,), (0,))}


def test_a_killer_who_dies_too_inherits_nothing():
    assert after(dealt(1, 2, 3, 4, 0), {1: 0, 0: 3}) == {
        2: Hand((2,), (3,)),
        3: Hand((0, 3), (2, 4)),
        4: Hand((4,), (0,)),
    }


def test_a_chain_of_victims_spends_each_inherited_target():
    assert after(dealt(1, 2, 3, 4, 0), {2: 0, 1: 0})[0] == Hand((0, 1, 2), (3,))


def test_victims_taken_together_keep_their_targets_on_each_other():
    assert after(dealt(1, 2, 3, 4, 0), {2: 0, 3: 0})[0] == Hand((0, 2, 3), (1, 3, 4))


def test_no_survivor_ends_the_game():
    assert after(dealt(1, 2, 3, 0), dict.fromkeys(range(4), 0)) == {}


@pytest.mark.parametrize("deaths", [{}, {9: 0}, {0: 9}])
def test_only_the_living_kill_or_die(deaths):
    with pytest.raises(ValueError, match="alive"):
        after(dealt(1, 2, 3, 0), deaths)


@settings(max_examples=200)
@given(players=st.integers(4, 30), seed=st.integers(0, 2**32))
def test_whole_games_hold_the_invariants(players, seed):
    rng = Random(seed)
    hands = hunt.deal(players, rng)
    while not hunt.is_over(hands):
        identities = [identity for hand in hands.values() for identity in hand.identities]
        targets = [target for hand in hands.values() for target in hand.targets]
        assert len(set(identities)) == len(identities)
        assert len(set(targets)) == len(targets)
        assert set(targets) <= set(identities)
        assert all(hand.targets and hunt.may_attack(hands, player) for player, hand in hands.items())

        living = sorted(hands)
        sweeper = rng.choice(living)
        victims = rng.sample(living, min(len(living), rng.choice([1, 1, 1, 2, 3, 6])))
        deaths = {}
        for victim in victims:
            hunter = next((player for player in living if victim in hunt.may_attack(hands, player)), None)
            deaths[victim] = rng.choice([hunter, sweeper, rng.choice(living), None])
        before, hands = hands, hunt.eliminate(hands, deaths, rng)

        assert set(hands) == set(living) - set(victims)
        for player, hand in hands.items():
            sources = [player, *(victim for victim in victims if deaths[victim] == player)]
            assert list(hand.identities) == sorted(i for one in sources for i in before[one].identities)


def test_the_deal_is_uniform():
    rng, each = Random(8), 500
    counts = Counter(tuple(hand.targets[0] for hand in hunt.deal(4, rng).values()) for _ in range(24 * each))
    assert set(counts) == set(permutations(range(4)))
    # Chi-squared with 23 degrees of freedom exceeds 49.7 once in a thousand.
    assert sum((count - each) ** 2 / each for count in counts.values()) < 49.7


def test_those_tied_on_top_roll_again():
    throws = next(t for seed in range(50) if len(t := hunt.roll_for_first(30, Random(seed))) > 1)
    best = max(die for _, die in throws[0])
    assert {player for player, _ in throws[1]} == {player for player, die in throws[0] if die == best}
    assert throws[-1][0][1] > max(die for _, die in throws[-1][1:])


def test_every_seat_has_an_identity_with_a_look_of_its_own():
    assert len({identity.name for identity in IDENTITIES}) == MOST_SEATS
    assert len({(identity.colour, identity.emblem) for identity in IDENTITIES}) == MOST_SEATS
    assert {identity.emblem for identity in IDENTITIES}.isdisjoint({"skull", "mask"})
    icons = Path(finders.find("img/icons.svg")).read_text("utf-8")
    assert {identity.emblem for identity in IDENTITIES} <= set(re.findall(r'id="(.+?)"', icons))
