from fractions import Fraction
from random import Random

import pytest

from rulebook import dice
from rulebook.house import HouseRules


@pytest.mark.parametrize(
    ("power", "roll", "criticals"),
    [
        *((1, "D6", ""), (2, "D8", ""), (3, "D10", ""), (4, "D12", "12"), (5, "D12+2", "12")),
        *((6, "D12+4", "12"), (7, "D20−2", "19-20"), (8, "D20", "19-20"), (9, "D20+2", "19-20")),
        (10, "D20+4", "18-20"),
    ],
)
def test_the_damage_table(power, roll, criticals):
    column = dice.column(power)
    assert (str(column.dice), column.minimum, column.criticals) == (roll, power, criticals)


@pytest.mark.parametrize(
    ("power", "roll", "damage"),
    [(3, 1, 3), (5, 12, 28), (7, 1, 7), (7, 19, 34), (10, 17, 21), (10, 18, 44), (3, 10, 10), (1, 6, 6)],
)
def test_worked_examples(power, roll, damage):
    assert dice.damage(power, roll) == damage


def test_no_power_does_nothing_and_too_much_reads_the_last_column():
    assert [dice.damage(power, 6) for power in (0, -2)] == [0, 0]
    assert [dice.damage(14, roll) for roll in (1, 17, 20)] == [10, 21, 48]


def test_armour_lowers_the_power_before_the_table_is_read():
    assert str(dice.column(dice.after_armour(4, 3)).dice) == "D6"
    assert dice.column(dice.after_armour(4, 5)) is None


def test_a_table_may_play_without_criticals():
    assert dice.damage(5, 12, HouseRules(criticals=False)) == 14


@pytest.mark.parametrize("roll", [0, 7])
def test_a_face_that_the_die_lacks_is_an_error(roll):
    with pytest.raises(ValueError, match="D6"):
        dice.damage(1, roll)


def test_the_chance_of_a_knock_out_counts_minimum_and_criticals():
    assert [dice.column(5).chance_of(life) for life in (5, 13, 14, 29)] == [
        1,
        Fraction(2, 12),
        Fraction(1, 12),
        0,
    ]


@pytest.mark.parametrize(
    ("text", "read"), [("d20", "D20"), (" 2 D6 + 1", "2D6+1"), ("3×D20", "3D20"), ("1d8−2", "D8−2")]
)
def test_notation(text, read):
    assert str(dice.parse(text)) == read


@pytest.mark.parametrize("text", ["", "6", "d1", "0d6", "21d6", "d1001", "d6+", "d²"])
def test_bad_notation(text):
    assert dice.parse(text) is None


def test_every_face_comes_up():
    assert set(dice.Dice(6, 200).roll(Random(1))) == {1, 2, 3, 4, 5, 6}


def test_only_what_is_certain_shows_as_certain():
    chances = [0, Fraction(1, 8000), Fraction(1, 8), Fraction(1, 2), Fraction(7999, 8000), 1]
    shown = [dice.percent(Fraction(chance)).split()[0] for chance in chances]
    assert shown == ["0", "0,01", "12,5", "50", "99,9", "100"]
