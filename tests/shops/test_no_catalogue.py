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
