from itertools import combinations, permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook import mana
from rulebook.mana import Source

# What each symbol may be paid with, spelled out apart from the module's reader: one string per mana.
ANY = "WUBRGC"
SYMBOLS = {
    **{"{W}": [["W"]], "{U}": [["U"]], "{R}": [["R"]], "{C}": [["C"]], "{1}": [[ANY]], "{2}": [[ANY, ANY]]},
    **{"{W/U}": [["WU"]], "{U/R}": [["UR"]], "{R/P}": [["R"]], "{2/W}": [["W"], [ANY, ANY]]},
}
UNITS = [("W",), ("U",), ("R",), ("C",), ("WU",), ("UR",), ("WUBRG",), ("C", "C"), ("W", "U")]


def paid_by_brute_force(symbols, x, sources):
    units = [unit for source in sources for unit in source.units]
    for reading in product(*([[ANY] * x] if symbol == "{X}" else SYMBOLS[symbol] for symbol in symbols)):
        wanted = [need for needs in reading for need in needs]
        coloured = [need for need in wanted if need != ANY]
        if len(units) >= len(wanted) and any(
            all(set(unit) & set(need) for unit, need in zip(order, coloured, strict=True))
            for order in permutations(units, len(coloured))
        ):
            return True
    return False


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from([*SYMBOLS, "{X}"]), min_size=1, max_size=4),
    st.integers(0, 2),
    st.lists(st.builds(Source, st.sampled_from(UNITS), st.integers(1, 9)), min_size=2, max_size=6),
)
def test_the_proposal_is_the_cheapest_payment_that_exists(symbols, x, sources):
    cost = "".join(symbols)
    subsets = [subset for size in range(len(sources) + 1) for subset in combinations(sources, size)]
    paying = [subset for subset in subsets if paid_by_brute_force(symbols, x, subset)]
    assert [subset for subset in subsets if mana.pays(cost, subset, x)] == paying

    proposal = mana.propose(cost, sources, x)
    if not paying:
        assert proposal is None
        return
    chosen = [sources[index] for index in set(proposal)]
    assert paid_by_brute_force(symbols, x, chosen)
    assert sum(s.reluctance for s in chosen) == min(sum(s.reluctance for s in subset) for subset in paying)


def test_a_dual_land_gives_way_to_the_colour_that_only_it_can_pay():
    assert mana.propose("{W}{U}", [Source(("WU",), 1), Source(("W",), 2), Source(("U",), 9)]) == [0, 1]


def test_a_free_card_needs_nothing():
    assert mana.propose("{0}", [Source(("W",))]) == mana.propose("", []) == []


def test_a_spare_source_is_noticed():
    mountain = Source(("R",))
    assert [mana.wasteful("{1}{R}", [mountain] * number) for number in (2, 3)] == [False, True]


@pytest.mark.parametrize(
    ("produces", "text", "units"),
    [
        ("R", "", ("R",)),
        ("C", "{T}: Add {C}{C}.", ("C", "C")),
        ("WU", "{T}: Add {W} or {U}.", ("WU",)),
        ("WU", "{1}, {T}: Add {W}{U}.", ("WU",)),
        ("", "Flying", ()),
    ],
)
def test_what_a_card_makes(produces, text, units):
    assert mana.units(produces, text) == units
