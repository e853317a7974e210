import pytest

from rulebook import abilities, balance, boons, creation
from rulebook.classes import CLASSES
from rulebook.creation import Identity
from rulebook.races import RACES
from rulebook.terms import Characteristic, Weight


def test_every_suggested_race_and_class_gives_five_points_and_is_found_by_name():
    assert (len(RACES), len(CLASSES)) == (48, 24)
    assert {sum(entry.spread) for entry in (*RACES, *CLASSES)} == {5}
    assert tuple(creation.race_of(race.name.upper()) for race in RACES) == RACES
    assert tuple(creation.class_of(each.name) for each in CLASSES) == CLASSES


@pytest.mark.parametrize(
    ("race", "class_name", "points"),
    [
        ("Humain", "Chevalier", [3, 2, 2, 1, 2]),
        ("Elfe", "Ranger", [2, 2, 2, 0, 4]),
        ("Gobeline", "Voleuse", [0, 2, 1, 3, 4]),
        ("Lunaréenne", "Sorcière", [1, 3, 4, 1, 1]),
        ("Rhox", "Guerrier", [3, 3, 1, 2, 1]),
        ("humain", "Berserker", [2, 3, 1, 1, 3]),
        ("Sylvin", "Cartographe", [2, 2, 2, 2, 2]),
    ],
)
def test_the_ten_points(race, class_name, points):
    assert list(creation.propose(Identity(race, class_name)).points.values()) == points


@pytest.mark.parametrize(
    ("identity", "body"),
    [
        (Identity("Gobelin", "Sorcier"), (0, 0, Weight.LIGHT)),
        (Identity("Loxodon", "Soldat"), (2, 0, Weight.EXTRA_HEAVY)),
        (Identity("Elfe", "Soldat"), (1, 0, Weight.MEDIUM)),
        (Identity("Elfe", "Soldat", home_plane="Mirrodin"), (1, 1, Weight.MEDIUM)),
        (Identity("Homoncule", "Clerc"), (0, 0, Weight.LIGHT)),
        (Identity("Rhox", "Clerc"), (1, 0, Weight.EXTRA_HEAVY)),
    ],
)
def test_force_defence_and_weight(identity, body):
    proposal = creation.propose(identity)
    assert (proposal.force, proposal.defence, proposal.weight) == body


def test_a_specialised_class_starts_from_its_base_class():
    assert creation.follow_ups("Humaine", "Chevalier-dragon") == creation.FollowUps(True, False, True, True)
    assert creation.follow_ups("Elfe", "Sorcier") == creation.FollowUps(False, True, False, False)
    assert creation.class_skills("Chevalier-dragon")[1:] == creation.class_skills("Chevalier")[1:]


@pytest.mark.parametrize(
    ("identity", "kinds"),
    [
        (Identity("Elfe", "Soldat", "WG"), [False, False]),
        (Identity("Gobelin", "Sorcier", "UR", art="Feu"), [False]),
        (Identity("Avemain", "Clerc", "WU"), [False]),
        (Identity("Orphe", "Éclaireur", "G"), [True, True]),
        (Identity("Chassenuit", "Gredin", "B"), [True, True]),
        (Identity("Gnome", "Pirate", "UR"), [True]),
        (Identity("Neugle", "Pirate", "UR"), [True]),
        (Identity("Nain", "Soldat", "WR"), [False]),
        (Identity("Nain", "Soldat", "WR", tribe="Otaria"), []),
        (Identity("Nezumi", "Ninja", "UB", art="ombre"), [False]),
        (Identity("Métathran", "Ninja", "UB", art="Repoussmage"), []),
        (Identity("Loxodon", "Moine", "WG"), []),
    ],
)
def test_suggested_bonus_and_malus(identity, kinds):
    assert [suggestion.is_bonus for suggestion in boons.suggest(identity)] == kinds


@pytest.mark.parametrize(
    ("typed", "cost"),
    [
        ("+1", "+1"),
        ("− 2", "-2"),
        ("-x", "-X"),
        ("0", "0"),
        ("-0", "0"),
        ("-10", "-10"),
        ("2", None),
        ("", None),
    ],
)
def test_reading_a_cost(typed, cost):
    assert abilities.read_cost(typed) == cost


def test_the_library_offers_a_whole_token_in_the_characters_colours():
    assert all(abilities.read_cost(each.cost) == each.cost for each in abilities.STARTERS)
    assert [each.colour for each in abilities.proposed("WG")] == ["W", "G", "W", "G"]
    assert [each.slot for each in abilities.proposed("")] == [0, 1, 2, 3]
    assert {each.colour for each in abilities.starters("B", 3)} == {"B", ""}


def member(name, colours, plane, class_name, points=(4, 2, 2, 1, 1)):
    return balance.Member(
        name, colours, plane, [class_name], "", dict(zip(Characteristic, points, strict=True))
    )


def plain(sentences):
    return [sentence.replace("\u00a0", " ") for sentence in sentences]


def test_overlaps_and_holes():
    party = [member("A", "WR", "Ravnica", "Chevalier"), member("B", "W", "ravnica", "Chevalière-dragon")]
    assert plain(balance.overlaps(party)) == [
        "Couleur partagée, Blanc : A et B.",
        "Même plan d’origine, Ravnica : A et B.",
        "Même classe, Chevalier : A et B.",
        "Même point fort, Charisme : A et B.",
    ]
    assert balance.holes(party)[:2] == [
        "Personne ne joue bleu, noir ni vert.",
        "Personne n’atteint 4 en Volonté, Intellect, Chance ni Dextérité.",
    ]


def test_the_games_balanced_party_lacks_only_exploration():
    party = [
        member("A", "WR", "Ravnica", "Soldat", (4, 3, 2, 1, 2)),
        member("B", "WG", "Kamigawa", "Moine", (0, 4, 2, 0, 3)),
        member("C", "UR", "Mercadia", "Alchimiste kyrène", (0, 2, 4, 4, 2)),
        member("D", "B", "Dominaria", "Gredin krovois", (0, 2, 2, 2, 4)),
    ]
    assert balance.holes(party) == ["Aucune classe ne couvre l’exploration."]
