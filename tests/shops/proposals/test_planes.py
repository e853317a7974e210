from random import Random

from cards.models import Printing
from shops.models import BoxCard
from shops.proposals.queries import pool
from tests.support.cards import make_card, reprint


def test_cartes_de_plan_come_from_the_box_first_in_its_own_printing(cast):
    dunes, city, held, parody = (make_card(name, "", "Plane — Rabiah", price=50) for name in "ABCD")
    Printing.objects.filter(pk=parody.pk).update(oddity=Printing.Oddity.MELD)
    boxed, cheap = reprint(dunes, "two", price=900), reprint(city, "two", price=5)
    reprint(city, "promo", price=1, special=True)
    BoxCard.objects.create(owner=cast.mj.user, printing=boxed, quantity=1)
    terms = {"at_hand": [dunes.card_id], "without": [held.card_id]}
    assert pool.planes(cast.mj.user.pk, "both", Random(1), **terms) == [boxed, cheap]
    assert pool.planes(cast.mj.user.pk, "box", Random(1), **terms) == [boxed]
