"""Section 8 of the rules: every cost and every table."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook import dues, experience, gap, harvest, occupations, upgrades, upkeep
from rulebook.experience import Share
from rulebook.harvest import Lot
from rulebook.house import HouseRules
from rulebook.terms import Rarity
from rulebook.upgrades import Purchase, Sheet, Upgrade

SHEET = Sheet(xp=10, gold=100, life=9, colours="WR", classes=("Druide",))


def plain(text):
    return text.replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("weeks", "months", "points", "told"),
    [
        (0, 0, 0, "0 semaine"),
        (3, 0, 1, "3 semaines"),
        (8, 2, 4, "2 mois"),
        (11, 2, 5, "2 mois et 3 semaines"),
    ],
)
def test_a_gap_rounds_down(weeks, months, points, told):
    assert (gap.months(weeks), gap.harvest_points(weeks), plain(gap.told(weeks))) == (months, points, told)


def test_harvest_and_occupations_share_the_gap_only_by_house_rule():
    shared = HouseRules(shared_gap=True)
    assert (gap.harvest_points(12, 2), gap.free_months(12, 1, 3)) == (6, 2)
    assert (gap.harvest_points(12, 2, shared), gap.free_months(12, 0, 3, shared)) == (2, 1)


@pytest.mark.parametrize(
    ("points", "options"),
    [
        (1, "1 commune, 2 terrains de base"),
        (2, "1 peu commune, 2 communes, 3 terrains de base"),
        (3, "1 rare, 2 peu communes, 3 communes, 4 terrains de base"),
        (4, "1 mythique, 2 rares, 3 peu communes, 4 communes, 5 terrains de base"),
    ],
)
def test_the_harvest_table(points, options):
    assert plain(", ".join(harvest.named(*option) for option in harvest.TABLE[points].items())) == options


def test_points_make_lots_of_four_and_a_remainder():
    assert [harvest.lot_sizes(points) for points in (0, 3, 4, 9)] == [[], [3], [4], [4, 4, 1]]


def test_the_suggested_harvest_starts_where_one_is_best_known():
    assert harvest.suggested({"Alara": 2, "Theros": 3, "Rath": 1}, 4) == {"Theros": 3, "Alara": 1, "Rath": 0}


@pytest.mark.parametrize(
    ("lots", "fault"),
    [
        ([("Alara", 2), ("Theros", 2)], ""),
        ([("Alara", 3)], "n’est que de 2"),
        ([("Rath", 1)], "n’est que de 0"),
        ([("Theros", 1), ("Theros", 1)], "lots de 4"),
        ([("Theros", 4), ("Theros", 1)], "pas 5"),
    ],
)
def test_a_harvest_stays_within_reputation_and_time(lots, fault):
    found = list(harvest.faults([Lot(*lot, Rarity.COMMON) for lot in lots], {"Alara": 2, "Theros": 5}, 4))
    assert [fault in text for text in found] == [True] * bool(fault)


def test_upkeep():
    assert (upkeep.cost(3), upkeep.cost(3, HouseRules(upkeep=5)), upkeep.cost(0)) == (60, 15, 0)
    assert [upkeep.hardship(life, 3) for life in (15, 7, 4, 1, 0)] == [6, 6, 3, 0, 0]
    assert (upkeep.hardship(15, 3, taken=0), upkeep.hardship(15, 3, taken=40)) == (0, 14)


@pytest.mark.parametrize(("share", "xp"), [(Share.PARTIAL, 1), (Share.FULL, 2), (Share.BEST, 3)])
def test_xp_earned(share, xp):
    assert experience.earned(share, succeeded=True) == xp
    assert experience.earned(share, succeeded=False) == 1
    assert experience.earned(share, succeeded=True, sub_quests=2, mission=True) == xp + 3


@pytest.mark.parametrize(
    ("upgrade", "costs"),
    [
        ("fructification", [1, 1, 1]),
        ("mental", [2, 3, 4]),
        ("combativite", [1, 2, 3]),
        ("sante", [1, 2, 3]),
        ("puissance", [3, 4, 5]),
        ("carriere", [5, 6, 7]),
        ("ambition", [2, 3, 4]),
    ],
)
def test_costs_rise(upgrade, costs):
    assert [upgrades.cost(Upgrade(upgrade), bought) for bought in range(3)] == costs


def test_barda_costs_the_mana_value_and_rises_unless_the_house_says_not():
    assert (upgrades.cost(Upgrade.BARDA, 0, 3), upgrades.cost(Upgrade.BARDA, 2, 3)) == (3, 5)
    assert upgrades.cost(Upgrade.BARDA, 2, 3, HouseRules(barda_cost_rises=False)) == 3


@pytest.mark.parametrize(
    ("purchase", "effect"),
    [
        (Purchase(Upgrade.FRUCTIFICATION), {"xp": 9, "gold": 120}),
        (Purchase(Upgrade.MENTAL), {"xp": 8, "hand": 7}),
        (Purchase(Upgrade.COMBATIVITE), {"xp": 9, "token_loyalty": 4}),
        (Purchase(Upgrade.SANTE), {"xp": 9, "life": 14, "max_life": 20}),
        (Purchase(Upgrade.BARDA, "Lance", 4), {"xp": 6}),
        (Purchase(Upgrade.PUISSANCE), {"xp": 7, "token_unlocked": 2}),
        (Purchase(Upgrade.CARRIERE, "Moine"), {"xp": 5, "classes": ("Druide", "Moine")}),
        (Purchase(Upgrade.AMBITION, "U"), {"xp": 8, "colours": "WUR"}),
    ],
)
def test_each_upgrade_changes_only_what_it_says(purchase, effect):
    bill = upgrades.price([purchase], SHEET)
    assert (bill.after, bill.faults) == (replace(SHEET, upgrades={purchase.upgrade: 1}, **effect), [])


@pytest.mark.parametrize(
    ("basket", "fault"),
    [
        ([Purchase(Upgrade.PUISSANCE)] * 4, "Toutes les capacités"),
        ([Purchase(Upgrade.CARRIERE, "Artificier")], "opposées"),
        ([Purchase(Upgrade.CARRIERE, "Moniale"), Purchase(Upgrade.CARRIERE, "Berserker")], "opposées"),
        ([Purchase(Upgrade.CARRIERE, "druide")], "déjà acquise"),
        ([Purchase(Upgrade.AMBITION, "W")], "déjà acquise"),
    ],
)
def test_what_cannot_be_bought(basket, fault):
    [found] = upgrades.price(basket, SHEET).faults
    assert fault in found


def test_five_colours_at_most():
    assert upgrades.exhausted(Upgrade.AMBITION, replace(SHEET, colours="WUBRG"))
    assert not upgrades.exhausted(Upgrade.AMBITION, replace(SHEET, colours="WUBR"))


def test_banked_xp_is_saving_toward_the_nearest_upgrades():
    assert upgrades.within_sight(replace(SHEET, xp=2)) == [(Upgrade.PUISSANCE, 1), (Upgrade.CARRIERE, 3)]


PURCHASES = st.one_of(
    st.sampled_from([Purchase(Upgrade(name)) for name in ("fructification", "mental", "sante", "puissance")]),
    st.builds(Purchase, st.just(Upgrade.BARDA), st.just("Lance"), st.integers(0, 8)),
    st.builds(Purchase, st.just(Upgrade.AMBITION), st.sampled_from("UBG")),
    st.just(Purchase(Upgrade.COMBATIVITE)),
)


@given(
    st.lists(PURCHASES, max_size=8), st.dictionaries(st.sampled_from(Upgrade), st.integers(0, 3)), st.data()
)
def test_a_basket_costs_the_same_in_any_order_and_in_any_number_of_sittings(basket, bought, data):
    sheet = replace(SHEET, upgrades=bought)
    whole = upgrades.price(basket, sheet)
    shuffled, cut = data.draw(st.permutations(basket)), data.draw(st.integers(0, len(basket)))
    first = upgrades.price(shuffled[:cut], sheet)
    second = upgrades.price(shuffled[cut:], first.after)
    assert (first.total + second.total, second.after) == (whole.total, whole.after)
    assert whole.after.xp == sheet.xp - whole.total


def test_the_length_of_occupations():
    lengths = {pursuit.value: occupations.months(pursuit, 3) for pursuit in occupations.MONTHS}
    assert lengths == {
        **{"work": 1, "negotiate": 1, "research": 1, "explore": 2, "purify": 2, "tend": 2},
        **{"title": 5, "train": 4},
    }


@pytest.mark.parametrize(
    ("cards", "fault"),
    [
        ([dues.Offered("Choc", "common", "Alara", "R"), dues.Offered("Clé", "common")], ""),
        ([dues.Offered("Choc", "common")] * 3, "3 cartes pour 2 communes"),
        ([dues.Offered("Ange", "rare", "Alara")], "ne compte pas"),
        ([dues.Offered("Choc", "common", "Theros")], "vient de Theros, pas d’Alara"),
        ([dues.Offered("Onde", "common", "Alara", "U")], "couleurs"),
    ],
)
def test_a_delivery_is_checked_against_what_is_owed(cards, fault):
    found = dues.faults(cards, owed=2, grade="common", plane="Alara", colours="WR")
    assert [fault in plain(text) for text in found] == [True] * bool(fault)
