"""Shops for tests, made through the journal."""

from cards.picks import Pick
from shops.actions import shops
from shops.actions import stock as stock_actions
from shops.models import BoxCard
from tests.support.characters import arrange


def make_shop(cast, name="La Forge basse", is_open=True, **fields):
    def steps(rec):
        shop = shops.found(rec, cast.campaign, name=name, **fields)
        shops.set_open(rec, shop, is_open)
        return shop

    return arrange(cast, steps)


def stock(cast, shop, printing, quantity=1, price=None, hidden=False, **flags):
    def steps(rec):
        [line] = stock_actions.shelve(rec, shop, [Pick(printing, quantity)], price=price, hidden=hidden)
        rec.set(line, **flags)
        return line

    return arrange(cast, steps)


def in_box(cast, printing, quantity=1, place=""):
    return BoxCard.objects.create(owner=cast.mj.user, printing=printing, quantity=quantity, place=place)
