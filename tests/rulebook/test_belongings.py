import pytest

from rulebook import belongings, kinship


@pytest.mark.parametrize(
    ("origin", "loyalty"),
    [
        *[("start", "A"), ("hired", "C"), ("bought", "C"), ("found", "D"), ("bought_wild", "D")],
        *[("favour", "B"), ("loot", "S"), ("created", "S")],
    ],
)
def test_loyalty_follows_the_origin(origin, loyalty):
    assert belongings.suggested_loyalty(origin) == loyalty


@pytest.mark.parametrize(
    ("types", "subtypes", "travels"),
    [
        (["creature"], ["Horse"], True),
        (["artifact"], ["Equipment"], True),
        (["creature"], ["Wall"], False),
        (["artifact", "land"], [], False),
        (["enchantment"], ["Shrine"], False),
        (["instant"], [], False),
    ],
)
def test_what_can_travel(types, subtypes, travels):
    assert belongings.can_travel(types, subtypes) is travels


@pytest.mark.parametrize(
    ("text", "modifiers"),
    [
        ("Equipped creature gets +2/+0.", (2, 0)),
        ("La créature équipée gagne +3/−1.", (3, -1)),
        ("Vol", (0, 0)),
    ],
)
def test_equipment_modifiers(text, modifiers):
    assert belongings.equipment_modifiers(text) == modifiers


def test_single_use_means_sacrificing_the_artefact_itself():
    assert belongings.looks_single_use("Fiole", ["artifact"], "{T}, sacrifiez la Fiole : gagnez 3 PV.")
    assert belongings.looks_single_use("Vial", ["artifact"], "{1}, Sacrifice this artifact: Draw a card.")
    assert not belongings.looks_single_use("Altar", ["artifact"], "Sacrifice a creature: Add {C}.")


@pytest.mark.parametrize(
    ("who", "names", "subtypes", "expected"),
    [
        (("Gobelin", ("Alchimiste",)), "Pilleur", ["Goblin"], True),
        (("Gobelin", ("Alchimiste",)), "Grenade gobeline", [], True),
        (("Gobelin", ("Alchimiste",)), "Archer", ["Elf"], False),
        (("Orochi", ("Moine",)), "Ermite", ["Human", "Monk"], True),
        (("Humain", ("Soldat",), "Légion de Boros"), "Paysan", ["Human"], False),
        (("Humain", ("Soldat",), "Légion de Boros"), "Mage de Boros", ["Human", "Wizard"], True),
        (("Humain", ("Soldat",), "Légion de Boros"), "Légion des ombres", ["Zombie"], False),
        (("Humain", ("Clerc",), "Kjeldor"), "Garde kjeldorien", ["Human"], True),
        (("Chassenuit", ("Gredin",), "Krov"), "Spectre krovois", ["Spirit"], True),
        (("Nain", ("Soldat",)), "Épée de givre", ["Aura"], True),
        (("Nain", ("Soldat",)), "Mur de lances", ["Wall"], False),
        (("Elfe", ("Chevalier-dragon",)), "Dragon des cimes", ["Dragon"], True),
        (("Elfe", ("Sorcier",), "", "la foudre"), "Appel de la foudre", [], True),
        (("Kor", ("Ranger",)), "Korrigan", ["Ouphe"], False),
        (("", ()), "Choc", [], False),
    ],
)
def test_kinship(who, names, subtypes, expected):
    assert kinship.in_skill(kinship.kin(*who), names, subtypes) is expected
