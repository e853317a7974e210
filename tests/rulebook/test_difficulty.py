import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook import difficulty, spoils
from rulebook.difficulty import Estimate, Level, Past, Side

FOUR = Side(60, 4)


@pytest.mark.parametrize(
    ("life", "percent", "level"), [(20, 41, "easy"), (30, 50, "fair"), (59, 70, "hard"), (120, 100, "deadly")]
)
def test_four_beginners_against_an_enemy_twice_as_strong_as_one(life, percent, level):
    estimate = Estimate(FOUR, Side(life, 2))
    assert (round(100 * estimate.ratio), estimate.level) == (percent, level)
    assert estimate.working[-1] == ("Rapport de force", f"{percent}\u00a0%")


@given(st.sampled_from(Level), st.integers(2, 6), st.floats(1, 2.5), st.floats(0.7, 1.4))
def test_the_life_proposed_for_a_level_is_estimated_at_that_level(level, fighters, punch, correction):
    party = Side(25 * fighters, 1.2 * fighters)
    life = difficulty.life_for(level, party, punch, correction)
    assert Estimate(party, Side(life, punch), correction).level == level


def test_past_fights_correct_within_bounds():
    stroll, rout = Past(0.8, False, False, 0, 0), Past(0.4, True, False, 1, 20)
    assert difficulty.correction([]) == 1
    assert 0.7 == difficulty.correction([stroll] * 50) < difficulty.correction([stroll]) < 1
    assert 1.4 == difficulty.correction([rout] * 50) > difficulty.correction([rout]) > 1


def test_wages_follow_a_middling_purse_within_bounds():
    purses = ([], [0, 0], [400, 700, 90_000], [90_000])
    assert [spoils.purse(each, 500) for each in purses] == [500, 300, 700, 2000]
    assert spoils.gold(500, 3, Level.FAIR) == 450
