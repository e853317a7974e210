"""Typed-in cards of the shelves and the box, swapped for the catalogue's."""

from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Campaign
from cards.models import Printing
from shops.actions.stock import refresh_shelves
from shops.models import Bargain, BoxCard, Stock, Theft
from tables.journal import Recorder


def shelved(campaign: Campaign) -> QuerySet[Stock]:
    return Stock.objects.filter(shop__campaign=campaign, shop__retired=False)


def boxed(campaign: Campaign) -> QuerySet[BoxCard]:
    return BoxCard.objects.filter(owner=campaign.mj_id)


def link_shelved(rec: Recorder, campaign: Campaign, card_id: UUID, target: Printing) -> None:
    """A line's card never changes, so the line is replaced, with all that hangs on it."""
    for line in shelved(campaign).filter(printing__card=card_id).select_related("shop"):
        terms = {name: getattr(line, name) for name in Stock.journaled}
        if line.estimated and target.price is not None:
            terms |= {"price": target.price, "estimated": False}
        made = rec.create(Stock(shop=line.shop, printing=target, **terms))
        bargains, thefts = list(line.bargains.all()), list(line.thefts.all())
        rec.create_all(
            [Bargain(stock=made, character_id=each.character_id, price=each.price) for each in bargains]
        )
        rec.create_all([Theft(stock=made, thief_id=each.thief_id) for each in thefts])
        for rows in (bargains, thefts, [line]):
            rec.retire(*rows)
        if not line.hidden:
            refresh_shelves(rec, line.shop)


def link_boxed(rec: Recorder, campaign: Campaign, card_id: UUID, target: Printing) -> None:
    boxed(campaign).filter(printing__card=card_id).update(printing=target)
