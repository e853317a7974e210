"""The computed numbers, and the panels that explain them."""

import pytest

from characters.actions import holdings
from characters.models import Boon, Character, Copy
from characters.queries import figures, skills
from rulebook.terms import Zone
from tests.support.cards import make_card
from tests.support.characters import arrange, give, make_character, running_scenario
from tests.support.sheets import at, post


@pytest.fixture
def hero(cast):
    return make_character(cast, cast.owner)


def totals(hero):
    return [each.total for each in figures.figures([hero])[hero.pk].characteristics.values()]


def working(person, hero, key):
    return person.get(at("sum", hero, f"de={key}")).context["sum"]


def item(name):
    return make_card(name, "{2}", "Artifact")


def test_three_class_items_give_three_charisma(cast, hero):
    assert totals(hero) == [3, 2, 2, 1, 2]
    for card in (item("Lance"), make_card("Tarpan", "{G}", "Creature — Horse"), item("Heaume")):
        give(cast, hero, card, zone=Zone.BARDA, class_linked=True)
    assert totals(hero) == [6, 2, 2, 1, 2]


def test_a_tagged_card_gives_one_in_reserve_three_in_the_barda_and_nothing_elsewhere(cast, hero):
    copies = give(cast, hero, item("Halo"), characteristic="dexterity", class_linked=False)
    assert totals(hero)[4] == 3
    for zone, expected in [(Zone.BARDA, 5), (Zone.ASIDE, 2)]:
        arrange(cast, lambda rec, zone=zone: holdings.move(rec, copies, zone))
        assert totals(hero)[4] == expected


def test_a_lent_card_gives_its_bonus_to_nobody(cast, hero):
    other = make_character(cast, cast.teammate, "Brann")
    copies = give(cast, hero, item("Halo"), characteristic="dexterity")
    arrange(cast, lambda rec: holdings.transfer(rec, hero, other, copies, loan=True))
    assert totals(hero)[4] == totals(other)[4] == 2


@pytest.mark.parametrize("state", ["left", "consumed"])
def test_an_absent_item_gives_nothing_even_during_a_scenario(cast, hero, state):
    running_scenario(cast, hero)
    tags = {"characteristic": "charisma", "class_linked": True, "attack": 2, "defence": 1, "skills": "Joute"}
    [copy] = give(cast, hero, item("Lance"), zone=Zone.BARDA, **tags)

    def sheet():
        numbers = [working(cast.owner, hero, key).total for key in ("charisma", "attack", "defence")]
        return numbers, [(each.text, each.source) for each in skills.of(hero)]

    assert sheet() == ([7, 3, 1], [("Joute", "Lance")])
    arrange(cast, lambda rec: rec.set(copy, barda_state=state))
    assert sheet() == ([3, 1, 0], [])


def test_cards_won_or_lost_in_a_scenario_wait_for_the_next(cast, hero):
    lost = give(cast, hero, item("Dé pipé"), characteristic="luck")
    running_scenario(cast, hero)
    arrange(cast, lambda rec: holdings.take(rec, hero, lost, Copy.Fate.LOST))
    give(cast, hero, item("Trèfle"), 3, characteristic="luck")
    luck = working(cast.owner, hero, "luck")
    assert (luck.parts, luck.total) == ([("Dé pipé", 1)], 2)
    assert (luck.waiting, luck.next_total) == ([("Trèfle", 3), ("Dé pipé", -1)], 4)
    assert "bientôt 4" in cast.owner.read(at("sheet", hero))
    assert "bientôt" not in cast.teammate.read(at("sheet", hero))
    assert working(cast.teammate, hero, "luck").parts == [("Autres cartes", 1)]


def test_life_and_deck_size_explain_themselves(cast):
    hero = make_character(cast, cast.owner, seniority=3)
    arrange(cast, lambda rec: rec.set(hero, max_life=21, upgrades={"fructification": 1, "sante": 1}))
    arrange(cast, lambda rec: rec.set(cast.campaign, house_rules={"start_life": 30}))
    post(cast.mj, "boons", hero, {"effect": "less_life", "reason": "Race très répandue"})
    life, deck = working(cast.owner, hero, "life"), working(cast.owner, hero, "deck")
    assert (life.parts, life.total) == ([("Race très répandue", -3), ("Santé", 5), ("Décision du MJ", 1)], 18)
    assert (deck.parts, deck.total) == ([("Ancienneté 3", 6), ("Fructifications", -2)], 44)
    assert cast.owner.get(at("sum", hero, "de=gold")).status_code == 404


def test_what_a_character_arrived_with_is_not_counted_twice(cast):
    hero = Character(campaign=cast.campaign, name="Ysolde", max_life=17, upgrades={"sante": 1})
    malus = Boon(character=hero, effect="less_life", reason="Race très répandue")
    arrange(cast, lambda rec: (rec.create(hero), rec.create(malus)))
    life = working(cast.mj, hero, "life")
    assert (life.start[1], life.parts) == (15, [("Race très répandue", -3), ("Santé", 5)])
