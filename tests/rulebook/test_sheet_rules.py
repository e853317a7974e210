import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook import bonuses, knowledge, life


@pytest.mark.parametrize(
    ("broad", "bands"),
    [(True, [(0, 4), (5, 10), (11, 20), (21, 500)]), (False, [(0, 0), (1, 3), (4, 6), (7, 500)])],
)
def test_knowledge_levels(broad, bands):
    for level, band in enumerate(bands):
        assert [knowledge.level(cards, broad) for cards in band] == [level, level]


def test_only_a_card_that_is_no_creature_nor_land_carries_a_characteristic():
    assert bonuses.may_carry_characteristic(["enchantment"])
    for types in (["artifact", "creature"], ["land"], ["plane"]):
        assert not bonuses.may_carry_characteristic(types)


@given(st.integers(0, 15), st.integers(-40, 40))
def test_life_stops_at_zero_and_passes_its_maximum_only_in_a_fight(current, delta):
    assert current + life.applied_change(current, 15, delta, in_fight=False) == min(
        15, max(0, current + delta)
    )
    assert current + life.applied_change(current, 15, delta, in_fight=True) == max(0, current + delta)


def test_healing_never_lowers_life_that_is_above_the_maximum():
    assert life.applied_change(18, 15, 1, in_fight=False) == 0
