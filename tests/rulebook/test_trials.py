from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rulebook import dice, trials
from rulebook.house import HouseRules
from rulebook.trials import Difficulty, Outcome


def test_the_difficulties():
    assert {each.label: str(each.dice) for each in Difficulty if each.dice} == {
        **{"Facile": "D4", "Moyen": "D6", "Complexe": "D8", "Délicat": "D10", "Ardu": "D12"},
        **{"Très improbable": "D20", "Impossible": "3D20"},
    }


def test_a_roll_succeeds_up_to_the_characteristic():
    assert [trials.outcome(3, [roll]) for roll in (3, 4)] == [Outcome.SUCCESS, Outcome.FAILURE]


def test_the_impossible_succeeds_seven_times_in_a_thousand_with_eight():
    assert dice.percent(trials.chance(8, Difficulty.IMPOSSIBLE)) == "0,7\u00a0%"


@pytest.mark.parametrize("three_successes", [False, True])
@pytest.mark.parametrize("difficulty", [each for each in Difficulty if each.dice])
def test_the_odds_are_those_of_every_possible_roll(difficulty, three_successes):
    rules = HouseRules(three_successes=three_successes)
    faces, count = difficulty.dice.faces, difficulty.dice.count
    rolls = Counter(tuple(sorted(roll)) for roll in product(range(1, faces + 1), repeat=count))
    for value in (0, 1, 2, 3, 8, 12, 20, 22, 23, 41, 43, 59, 60, 61):
        won = sum(
            n for roll, n in rolls.items() if trials.outcome(value, list(roll), rules) == Outcome.SUCCESS
        )
        assert trials.chance(value, difficulty, rules=rules) == Fraction(won, faces**count)


def test_three_successes_replace_the_sum():
    assert trials.outcome(8, [8, 8, 8]) == Outcome.FAILURE
    assert trials.outcome(8, [8, 8, 8], HouseRules(three_successes=True)) == Outcome.SUCCESS


def test_a_threshold_passes_without_a_roll():
    assert trials.chance(12, Difficulty.IMPOSSIBLE, threshold=12) == 1
    assert trials.chance(11, Difficulty.IMPROBABLE, threshold=12) == Fraction(11, 20)
    assert trials.without_roll(11, Difficulty.NO_ROLL, 12) == Outcome.FAILURE
