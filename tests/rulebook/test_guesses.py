from itertools import product
from types import SimpleNamespace

import pytest

from rulebook import abilities, aptitudes, bonuses, casting, creation
from rulebook.classes import CLASSES
from rulebook.races import HUMAN, RACES


def card(name, kind="instant", text="", subtypes=(), line=""):
    return SimpleNamespace(
        name=name, name_en="", type_line=line, text_en=text, types=[kind], subtypes=subtypes
    )


CHOPPER = card("Fend-crâne", "artifact", "Equipped creature gets +3/+0.")
SPIDER = card("Tisseuse grise", "creature", line="Créature : araignée")


@pytest.mark.parametrize(
    ("race", "calling", "written", "held", "expected"),
    [
        ("Humain", "Soldat", "hache", card("Cognée du bûcheron", "artifact"), True),
        ("Humain", "Soldat", "hache", CHOPPER, True),
        ("Humain", "Soldat", "", CHOPPER, False),
        ("Humain", "Clerc", "hache", card("Fouet", "artifact", CHOPPER.text_en), False),
        ("Humain", "Soldat", "épée", card("Porteur d’épée", "creature"), False),
        ("Humain", "Soldat", "", card("Palissade", "creature", subtypes=["Wall"]), True),
        ("Orochi", "Clerc", "", card("Morsure venimeuse"), True),
        ("Orochi", "Clerc", "Faiblesse : le givre", card("Souffle de givre"), False),
        ("Elfe", "Clerc", "Élève des araignées", SPIDER, True),
        ("Elfe", "Clerc", "Les insectes, sauf les araignées", SPIDER, False),
        ("Elfe", "Clerc", "Garder son sang-froid", card("Bain de sang"), False),
        ("Elfe", "Clerc", "Garder son sang-froid", card("Courage du désespoir"), True),
        ("Elfe", "Clerc", "(.*[\\ ** $", SPIDER, False),
        ("Elfe", "Sorcier", "eau", card("Bord de mer", "land"), False),
    ],
)
def test_what_comes_under_a_competence(race, calling, written, held, expected):
    assert aptitudes.of(race, (calling,), (written,)).covers(held) is expected


def test_a_speciality_gives_up_a_topic_and_a_plan_covers_its_inhabitants():
    banner = card("Bannière haute")
    assert aptitudes.of("Humain", ("Chevalier-dragon",), ()).covers(banner)
    assert not aptitudes.of("Humain", ("Chevalier-dragon",), (), "Le ralliement").covers(banner)
    local = aptitudes.of("Elfe", ("Clerc",), ("Les gens d’Orvanne",))
    assert [local.covers(SPIDER, plane) for plane in ("Orvanne", "Sylvaube", "")] == [True, False, False]


def test_a_characteristic_comes_from_the_name_or_the_effect():
    cards = [card("Volonté de granit"), card("Pile ou face", text="Flip a coin."), card("Mirage")]
    assert [bonuses.evoked(each) for each in [*cards, card("Courage", "creature")]] == [
        "will",
        "luck",
        "",
        "",
    ]


def test_six_bonuses_go_first_to_telling_names_and_never_to_creatures():
    cards = [SPIDER, card("Mirage"), *[card("Fureur")] * 2, *[card("Écume")] * 4, card("Brume"), card("Pari")]
    chosen = bonuses.propose(cards, 5)
    assert chosen == {2: "will", 3: "will", 9: "luck", 1: "charisma", 8: "intellect"}
    assert len(bonuses.propose(cards, 6)) == 6
    assert len(bonuses.propose(cards, 99)) == 9
    assert bonuses.propose(cards, -1) == {}


@pytest.mark.parametrize(
    ("held", "kind"),
    [
        (card("Coup fatal"), "technique"),
        (card("Fierté du clan"), "technique"),
        (card("Charge de foudre"), "magic_technique"),
        (card("Appel des loups", "sorcery"), "call"),
        (card("Chant des dunes"), "music"),
        (card("Baume des prés"), "small_object"),
        (card("Auberge du gué", "enchantment"), "planeswalk"),
        (card("Brouillard matinal"), "fate"),
        (card("Mirage"), "spell"),
        (card("Coup de patte", "creature"), "spell"),
    ],
)
def test_a_played_cards_kind(held, kind):
    assert casting.suggested_kind(held.types, 1, held) == kind


def test_every_race_but_humans_proposes_powers_and_a_weakness():
    assert [race for race in RACES if len(creation.race_nature(race.name)) != 2] == [HUMAN]
    texts = [text for _, text in creation.propose(creation.Identity("Vampire", "Clerc")).skills]
    assert any(text.startswith("Faiblesse") and "lumière" in text for text in texts)
    assert creation.race_nature("Champignon") == []


def test_only_characters_of_one_class_share_a_default_ability():
    owners = {}
    for race, calling in product(RACES, CLASSES):
        for ability in abilities.proposed("W", race.name, calling.name):
            assert owners.setdefault(ability.text, calling) == calling
    assert [each.slot for each in abilities.proposed("G", "Champignon", "Cuisinier")] == [0, 1, 2, 3]
