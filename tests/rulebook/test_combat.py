import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook import combat


@pytest.mark.parametrize(
    ("least", "most", "lost"), [(0, 6, 0), (7, 15, 1), (16, 30, 2), (31, 45, 3), (46, 60, 4), (61, 500, 5)]
)
def test_the_table_of_losses(least, most, lost):
    assert {combat.cards_lost(discarded, False, False) for discarded in range(least, most + 1)} == {lost}
    assert combat.bracket(least).least == least


@pytest.mark.parametrize(
    ("discarded", "knocked_out", "planeswalked", "lost"),
    [
        (6, False, False, 0),
        (16, False, False, 2),
        (4, True, False, 2),
        (17, True, True, 9),
        (7, True, False, 2),
        (31, True, False, 6),
        (61, True, True, 15),
        (0, True, True, 7),
        (17, False, True, 2),
    ],
)
def test_worked_examples(discarded, knocked_out, planeswalked, lost):
    assert combat.cards_lost(discarded, knocked_out, planeswalked) == lost
    assert combat.working(discarded, knocked_out, planeswalked)[-1][1] == lost


def test_the_working_shows_each_step():
    steps = combat.working(17, True, True)
    assert [total for _, total in steps] == [2, 4, 9]
    assert "16 à 30" in steps[0][0]
    assert combat.LOSSES[-1].label == "61 et plus"


@pytest.mark.parametrize(("cost", "change"), [("+1", 1), ("0", 0), ("-2", -2), ("-X", -3), ("+X", 3)])
def test_loyalty_costs(cost, change):
    assert combat.loyalty_change(cost, x=3) == change


def test_earlier_damage_lowers_starting_life_to_zero_at_most():
    assert (combat.starting_life(20, 6), combat.starting_life(20, 34)) == (14, 0)


def test_loot_goes_first_to_those_who_fought_throughout():
    assert combat.loot_rank(took_part=True, throughout=True, on_the_plane=True) == 1
    assert combat.loot_rank(took_part=True, throughout=False, on_the_plane=True) == 2
    assert combat.loot_rank(took_part=False, throughout=False, on_the_plane=True) is None
    assert combat.loot_rank(took_part=True, throughout=True, on_the_plane=False) is None


def test_turns_go_clockwise_past_those_who_are_out_or_owe_one():
    assert combat.next_turn([-1, 0, 1, 2], None, {-1: 0, 0: 0, 2: 0}) == (-1, [])
    assert combat.next_turn([-1, 0, 1, 2], 0, {-1: 0, 0: 0, 2: 0}) == (2, [])
    assert combat.next_turn([-1, 0, 1, 2], 1, {-1: 1, 0: 1, 2: 1}) == (2, [2, -1, 0])


@given(st.dictionaries(st.integers(0, 5), st.integers(0, 3), min_size=1), st.none() | st.integers(0, 5))
def test_whoever_plays_has_served_all_their_skips_and_nobody_serves_more(skips, current):
    seat, skipped = combat.next_turn(range(6), current, skips)
    assert skipped.count(seat) == skips[seat]
    assert all(skipped.count(other) <= skips.get(other, 0) for other in range(6))
