import pytest
from django.urls import reverse

from characters.models import Subject
from characters.queries import knowledge
from rulebook.terms import Zone
from tables.journal import audit
from tests.support.cards import make_card
from tests.support.characters import give, make_character
from tests.support.sheets import at


@pytest.fixture
def hero(cast):
    return make_character(cast, cast.owner)


def known(hero, **options):
    return {row.name: (row.cards, row.level) for row in knowledge.rows(hero, **options)}


def define(cast, query="", **data):
    return cast.mj.post(reverse("characters:subject", args=[cast.campaign.pk]) + query, data)


def test_plans_and_types_count_the_reserve_and_a_plane_card_is_worth_ten(cast, hero):
    raider = make_card("Pillard", "{R}", "Creature — Goblin Warrior", plane="Kamigawa")
    raiders = give(cast, hero, raider, 5)
    give(cast, hero, raider, zone=Zone.BARDA)
    give(cast, hero, raider, zone=Zone.ASIDE)
    give(cast, hero, make_card("Épée", "{1}", "Artifact — Equipment"))
    give(cast, hero, make_card("Le Sanctuaire", "", "Plane — Kamigawa"), plane="Kamigawa")
    assert known(hero) == {"Kamigawa": (15, 2), "Gobelin": (5, 1), "Guerrier": (5, 1)}
    assert known(hero, without=[raiders[0].pk])["Gobelin"] == (4, 0)
    assert "Le Sanctuaire" in cast.owner.read(at("knowledge", hero, "sujet=plane:Kamigawa"))


def test_a_subject_matches_the_start_of_words_whatever_their_accents(cast, hero):
    for name, text in [
        ("Épée de bois", ""),
        ("Forge", "Créez une épée."),
        ("Rat musqué", ""),
        ("Pirate", ""),
    ]:
        give(cast, hero, make_card(name, "{1}", "Sorcery", text=text))
    give(cast, hero, make_card("Cœur d’acier", "{1}", "Sorcery", plane="Mirrodin"), 4)
    define(cast, name="Lames", broad="False", words="EPEE, rat, (*")
    define(cast, name="Organes", broad="True", words="coeur d'acier", plane="mirrodin")
    define(cast, name="Ailleurs", broad="False", words="cœur", plane="Ravnica")
    assert known(hero) == {"Mirrodin": (4, 0), "Lames": (3, 1), "Organes": (4, 0)}

    blades = f"?ligne={Subject.objects.get(name='Lames').pk}"
    define(cast, blades, exclude="Rat musqué")
    assert known(hero)["Lames"] == (2, 1)
    define(cast, blades, remove="1")
    assert "Lames" not in known(hero)
    assert "words" in define(cast, name="Rien", broad="False", words=" , ").json()["errors"]
    assert audit.differences() == []


def test_the_mj_compares_the_party_best_first(cast, hero):
    other = make_character(cast, cast.teammate, "Brann")
    give(cast, other, make_card("Venin", "{G}", "Instant"), 7)
    page = define(cast, name="Poisons", broad="False", words="venin").json()["go"]
    ranking = cast.mj.get(page).context["ranking"]
    assert [(who.name, row.label) for who, row, _ in ranking] == [("Brann", "Expert"), ("Ysolde", "Vague")]
    assert cast.owner.get(page).status_code == 404
    assert cast.owner.get(at("knowledge", hero, page.partition("?")[2])).status_code == 404


def test_a_land_s_type_is_no_kind_of_creature(cast, hero):
    give(cast, hero, make_card("Tonnelle", "", "Land Creature — Forest Dryad"))
    assert set(known(hero)) == {"Dryade"}
