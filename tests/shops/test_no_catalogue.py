from django.urls import reverse

from cards.models import Edition
from tests.support.characters import make_character
from tests.support.shops import make_shop


def test_proposals_say_that_the_catalogue_is_empty_and_what_to_do(cast):
    starter = reverse("shops:starter", args=[make_character(cast, cast.owner).pk])
    garnish = reverse("shops:garnish", args=[make_shop(cast).pk])
    assert "Demande à l’administrateur" in cast.mj.read(starter)

    cast.mj.user.is_admin = True
    cast.mj.user.save()
    assert all(reverse("cards:catalogue") in cast.mj.read(page) for page in (starter, garnish))

    Edition.objects.create(code="rav", name="Ravnica")
    assert not any("catalogue est vide" in cast.mj.read(page) for page in (starter, garnish))


def test_a_box_that_falls_short_points_to_the_catalogue_only_if_there_is_one(cast):
    terms = "?source=box&seed=1&sells=arms&rarities=common&count=3"
    starter = reverse("shops:starter_proposal", args=[make_character(cast, cast.owner).pk]) + terms
    garnish = reverse("shops:garnish_proposal", args=[make_shop(cast).pk]) + terms
    assert not any("dans le catalogue" in cast.mj.read(page) for page in (starter, garnish))

    Edition.objects.create(code="rav", name="Ravnica")
    assert all("dans le catalogue" in cast.mj.read(page) for page in (starter, garnish))


def test_a_proposal_of_lands_alone_does_not_ask_to_tick_skill_cards(cast):
    proposal = reverse("shops:starter_proposal", args=[make_character(cast, cast.owner).pk])
    page = cast.mj.read(f"{proposal}?source=catalogue&seed=1")
    assert "Pas assez de cartes de compétence" in page
    assert "coches-en" not in page
