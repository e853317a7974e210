import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook import carrying, casting, sharing
from rulebook.casting import Candidate, Kind


@pytest.mark.parametrize(
    ("kind", "card_type", "keywords", "speed"),
    [
        *(
            (Kind.SPELL, "sorcery", [], 0),
            (Kind.SPELL, "creature", [], 0),
            (Kind.MUSIC, "enchantment", [], 0),
        ),
        *((Kind.TECHNIQUE, "sorcery", [], 1), (Kind.MAGIC_TECHNIQUE, "enchantment", [], 1)),
        *((Kind.SPELL, "instant", [], 2), (Kind.SPELL, "creature", ["Flash"], 2)),
        *((Kind.SMALL_OBJECT, "artifact", [], 2), (Kind.SMALL_OBJECT, "sorcery", [], 2)),
        *((Kind.TECHNIQUE, "instant", [], 3), (Kind.SPELL, "instant", ["Split second"], 4)),
    ],
)
def test_the_table_of_speeds(kind, card_type, keywords, speed):
    assert casting.speed(kind, [card_type], keywords) == speed


def test_an_answer_is_as_fast_or_faster():
    assert [casting.can_answer(answer, 2) for answer in (1, 2, 3)] == [False, True, True]


def test_three_kinds_waive_the_skill_and_none_the_colour():
    stranger = Candidate(["instant"], "U", in_skill=False)
    assert casting.kinds(stranger) == [Kind.SMALL_OBJECT, Kind.PLANESWALK, Kind.FATE]
    assert "couleurs" in casting.obstacle(stranger, "WR")
    assert casting.obstacle(stranger, "UR") == ""


def test_lands_cannot_be_played():
    assert "terrain" in casting.obstacle(Candidate(["land"], "", in_skill=True), "R")


def test_printed_numbers_are_read():
    assert casting.printed_damage("It deals X damage to any target.", 4) == 4
    assert casting.printed_healing("Target player gains 3 life.") == 3
    assert casting.printed_damage("Draw a card.") is None


def test_one_carries_up_to_one_weight_class_above():
    carried = ["light", "medium", "heavy", "extra_heavy"]
    assert [carrying.can_carry("light", weight) for weight in carried] == [True, True, False, False]


@given(st.integers(-10_000, 10_000), st.integers(1, 9))
def test_a_split_is_exact_and_even(amount, people):
    shares = sharing.split(amount, people)
    assert (len(shares), sum(shares)) == (people, amount)
    assert max(shares) - min(shares) <= 1
