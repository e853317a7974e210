import json

from django.urls import reverse

from cards import basics
from cards.models import Card
from tests.support.cards import make_card
from tests.support.characters import make_character


def summary(cast, character, *added):
    query = {"1-printing": basics.land("R").pk, "1-quantity": 20, "cards": json.dumps(added)}
    return cast.mj.client.get(reverse("shops:starter_summary", args=[character.pk]), query)


def test_added_cards_count_with_the_tags_they_would_get_and_nothing_is_saved(cast):
    hero = make_character(cast, cast.owner, race="Gobelin")
    kin = make_card("Gobelin des toits", "{R}", "Creature — Goblin")
    plane = make_card("Les Toits", "", "Plane — Ravnica")
    typed = {"name": "Lande rousse", "type_line": "Terrain"}
    added = [
        {"printing": str(kin.pk), "quantity": 4},
        {"printing": str(plane.pk)},
        {"typed": typed, "quantity": 2},
    ]

    figures = summary(cast, hero, *added).context["summary"]

    assert (figures.legality.size, figures.legality.in_skill, figures.lands) == (26, 4, 22)
    assert not Card.objects.filter(name="Lande rousse").exists()


def test_it_says_why_added_cards_are_not_counted(cast):
    response = summary(cast, make_character(cast, cast.owner), {"undecided": "Chok"})

    assert response.context["summary"].legality.size == 20
    assert "pas encore comptées. Il reste 1" in response.text


def test_no_verdict_is_given_before_the_proposal_arrives(cast):
    hero = make_character(cast, cast.owner)
    page = cast.mj.read(reverse("shops:starter_summary", args=[hero.pk]))
    assert "Bilan" in page and "illégal" not in page
