from uuid import uuid4

import pytest

from rulebook import callings, prices, wares
from rulebook.drawing import Candidate
from rulebook.wares import PRESETS, ShopKind


def card(name_en, kind, subtypes="", text="", name="Carte"):
    return Candidate(uuid4(), name, name_en, types=[kind], subtypes=subtypes.split(), text_en=text)


@pytest.mark.parametrize(
    ("sold", "kinds"),
    [
        (card("Marsh Tonic", "instant"), "apothecary"),
        (card("", "artifact", name="Fiole d’aube"), "apothecary"),
        (card("Old Pike", "artifact", "Equipment"), "armoury"),
        (card("Low Parry", "instant", text="It gets +0/+2."), "dojo"),
        (card("Thunder Kick", "instant", text="It gets +2/+0."), "school"),
        (card("Grey Hawk", "creature", "Bird"), "aviary"),
        (card("Owlbear", "creature", "Bird Bear"), ""),
        (card("Winged Sentry", "creature", "Bird Soldier"), "barracks"),
        (card("Risen Sentry", "creature", "Zombie Soldier"), ""),
        (card("Salt Flats", "land"), ""),
    ],
)
def test_which_preset_deals_in_a_card(sold, kinds):
    dealers = [kind for kind in ShopKind if wares.deals_in(sold, PRESETS[kind])]
    assert dealers == [*kinds.split(), "free"]


def test_a_speciality_narrows_the_wares():
    spark, ember = card("Little Spark", "instant"), card("Last Ember", "instant")
    assert [wares.deals_in(c, ["spells"], "Sorts de foudre") for c in (spark, ember)] == [True, False]
    assert wares.deals_in(ember, ["spells"], "étincemancie et feu")
    dog, hunter = card("", "creature", name="Chien des landes"), card("", "creature", name="Maître de chasse")
    assert [wares.has_theme(c, "chiens de chasse") for c in (dog, hunter)] == [True, False]


def test_a_class_practises_its_own_craft():
    parry, tonic = card("Low Parry", "instant", text="It gets +0/+2."), card("Marsh Tonic", "instant")
    assert [callings.practises(["Guerrière"], "", c) for c in (parry, tonic)] == [True, False]
    assert callings.practises(["Alchimiste"], "", tonic)
    assert callings.practises(["Sorcier"], "foudre", card("Little Spark", "instant"))
    assert not callings.practises(["Sorcier"], "", card("Little Spark", "instant"))


def test_prices():
    assert (prices.resale(15, False), prices.resale(150, True), prices.purchase(150, True)) == (7, 4500, 7500)
    assert (prices.listed(None, "mythic"), prices.listed(0, "mythic")) == ((300, True), (0, False))
    assert [prices.scaled(price, -90) for price in (0, 2, 15, 150)] == [0, 1, 2, 15]
