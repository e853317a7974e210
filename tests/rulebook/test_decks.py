import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook import decks
from rulebook.decks import DeckCard
from rulebook.house import HouseRules

SKILLED, OTHER = DeckCard("Parade", in_skill=True), DeckCard("Taupe")


def legality(in_skill, basics, others=0, minimum=40, extra=()):
    cards = [
        DeckCard("Parade", "W", in_skill=True, quantity=in_skill),
        DeckCard("Plaine", is_basic=True, is_land=True, quantity=basics),
        DeckCard("Taupe", quantity=others),
    ]
    return decks.check([*cards, *extra], colours="WR", minimum=minimum)


def fixes(result):
    return [fix.replace("\u00a0", " ") for fix in result.fixes]


@pytest.mark.parametrize(("seniority", "fructifications", "size"), [(0, 0, 40), (3, 1, 44), (0, 15, 20)])
def test_minimum_size(seniority, fructifications, size):
    assert decks.minimum_size(seniority, fructifications) == size


def test_the_floor_is_a_house_rule():
    assert decks.minimum_size(0, 15, HouseRules(deck_floor=30)) == 30


def test_half_the_real_size_rounded_up_is_in_skill():
    assert legality(20, 16, 4).legal
    assert not legality(19, 17, 4).legal
    assert not legality(20, 17, 4).legal
    assert legality(21, 16, 4).legal


def test_basic_lands_are_never_in_skill():
    tagged = DeckCard("Montagne", in_skill=True, is_basic=True, is_land=True)
    assert legality(19, 20, extra=[tagged]).in_skill == 19


@pytest.mark.parametrize(
    ("card", "legal"),
    [
        (DeckCard("Or", "WR"), True),
        (DeckCard("Hybride", "WU"), False),
        (DeckCard("Golem"), True),
        (DeckCard("Bosquet vivant", "G", is_land=True), True),
    ],
)
def test_every_colour_of_a_card_is_the_characters(card, legal):
    assert legality(22, 18, extra=[card]).legal is legal


def test_five_copies_are_only_a_warning():
    result = legality(20, 16, 4)
    assert (result.legal, result.too_many) == (True, ("Parade",))


@pytest.mark.parametrize(
    ("deck", "expected"),
    [
        ((19, 17, 4), ["il manque 2 cartes de compétence (ou 1 à étiqueter en compétence)"]),
        ((20, 19), ["il manque 1 carte"]),
        ((18, 17), ["il manque 5 cartes, dont 2 de compétence"]),
        ((20, 20), []),
    ],
)
def test_the_fix_is_spelled_out(deck, expected):
    assert fixes(legality(*deck)) == expected


@given(st.integers(0, 45), st.integers(0, 45), st.integers(20, 51))
def test_the_fix_is_exact(in_skill, others, minimum):
    before = legality(in_skill, others, minimum=minimum)
    mended = in_skill + before.missing_in_skill
    assert legality(mended, max(others, minimum - mended), minimum=minimum).legal
    if before.missing_in_skill:
        assert not legality(mended - 1, max(others, minimum - mended + 1), minimum=minimum).legal
    if swaps := decks.swaps_needed(before):
        assert legality(in_skill + swaps, others - swaps, minimum=minimum).legal
        assert not legality(in_skill + swaps - 1, others - swaps + 1, minimum=minimum).legal
    if spare := decks.spare_off_skill(before):
        assert legality(in_skill, others - spare, minimum=minimum).legal
        assert not legality(in_skill, others - spare + 1, minimum=minimum).legal


def test_which_cards_help():
    short, unskilled = legality(20, 18), legality(19, 21)
    assert decks.helps(short, OTHER, colours="W")
    assert decks.helps(unskilled, SKILLED, colours="W")
    assert not decks.helps(unskilled, OTHER, colours="W")
    assert not decks.helps(short, DeckCard("Vague", "U", in_skill=True), colours="W")
    assert not decks.helps(legality(20, 20), SKILLED, colours="W")


def test_the_curve_gathers_its_top():
    assert decks.curve([0, 2, 2, 7, 11]) == [1, 0, 2, 0, 0, 0, 0, 2]
