"""Garnir: a proposal for a shop's stock."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice
from random import Random
from uuid import UUID

from django.db.models import Q

from cards.models import Printing
from cards.picks import Pick
from characters.models import Character
from rulebook import garnish, wares
from rulebook.wares import ShopKind
from shops.models import Shop
from shops.proposals.queries import pool

USUAL_COUNT = 12
# A shop that sells everything draws from a random part of the catalogue, which is much quicker.
_MOST_WEIGHED = 1500


@dataclass(frozen=True)
class Offer:
    printing: Printing
    line: garnish.Line


def sold_by(shop: Shop) -> list[str]:
    return list(shop.buys if shop.kind == ShopKind.FREE and shop.buys else wares.PRESETS[ShopKind(shop.kind)])


def propose(
    shop: Shop,
    *,
    source: str,
    seed: int | str,
    plane: str = "",
    sells: Collection[str] = (),
    speciality: str = "",
    rarities: Collection[str] = (),
    count: int = USUAL_COUNT,
    budget: int | None = None,
    without: Collection[UUID] = (),
) -> list[Offer]:
    """Never a card that the shop has in stock, nor one of the printings in `without`."""
    campaign = shop.campaign
    sells = sells or sold_by(shop)
    kinds = Q(pk__in=[])
    for ware in map(wares.Ware, sells):
        subtypes = wares.SUBTYPES.get(ware)
        types = Q(types__overlap=list(wares.TYPES[ware]))
        kinds |= types & (
            Q(subtypes__overlap=list(subtypes)) | ~Q(types__contains=["creature"]) if subtypes else Q()
        )
    taken = Q(pk__in=shop.stock.values("printing__card"))
    taken |= Q(pk__in=Printing.objects.filter(pk__in=without).values("card"))
    rng = Random(seed)

    def sift(cards: list[wares.CardFacts]) -> list[wares.CardFacts]:
        rng.shuffle(cards)
        return list(
            islice((card for card in cards if wares.deals_in(card, sells, speciality)), _MOST_WEIGHED)
        )

    found = pool.candidates(
        campaign.mj_id,
        source,
        kinds & ~taken,
        plane=plane,
        rarities=rarities,
        party=list(campaign.characters.filter(status=Character.Status.ACTIVE)),
        rules=campaign.rules,
        sift=sift,
    )
    lines = garnish.propose(found, count=count, budget=budget, sells=sells, rng=rng)
    printings = pool.printings_of(line.card for line in lines)
    return [Offer(printings[line.card.id], line) for line in lines]


def at_once(shop: Shop, *, seed: int) -> list[Pick]:
    """For a shop improvised in play: from the box if the MJ keeps one, since the cards must be at hand."""
    source = pool.default_source(shop.campaign.mj_id)
    offers = propose(shop, source=source, seed=seed, plane=shop.plane, speciality=shop.speciality)
    return [Pick(offer.printing, offer.line.quantity) for offer in offers]
