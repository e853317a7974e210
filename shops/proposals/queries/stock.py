"""Garnir: a proposal for a shop's stock."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from random import Random
from uuid import UUID

from django.db.models import Q

from cards.models import Printing
from cards.picks import Pick
from characters.models import Character
from characters.queries import wishes as wish_queries
from rulebook import garnish, wares, wishes
from rulebook.drawing import Candidate
from rulebook.wares import ShopKind
from shops.models import Shop, Stock
from shops.proposals.queries import lines, pool, shortfalls
from shops.proposals.queries.shortfalls import Shortfall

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
    elsewhere: bool = True,
) -> list[Offer]:
    """Never a card that the shop has in stock, nor one of the printings in `without`.

    With `elsewhere`, the box's cards of other plans come before any that it lacks.
    """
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

    party = customers(shop)
    sought = wish_queries.gathered(party)

    def sift(cards: list[wares.CardFacts]) -> list[wares.CardFacts]:
        rng.shuffle(cards)
        cards.sort(key=lambda card: not wishes.is_named(sought, card))
        return list(
            islice((card for card in cards if wares.deals_in(card, sells, speciality)), _MOST_WEIGHED)
        )

    draw = partial(
        pool.candidates,
        campaign.mj_id,
        kinds=kinds & ~taken,
        plane=plane,
        rarities=rarities,
        party=party,
        rules=campaign.rules,
        sift=sift,
    )
    found = draw(source)
    if plane and elsewhere and source != pool.Source.CATALOGUE:
        local = {card.name for card in found}
        found += [card for card in draw(pool.Source.BOX, roaming=True) if card.name not in local]
    drawn = garnish.propose(found, count=count, budget=budget, sells=sells, rng=rng)
    printings = pool.printings_of(line.card for line in drawn)
    return [Offer(printings[line.card.id], line) for line in drawn]


def customers(shop: Shop) -> list[Character]:
    party = shop.campaign.characters.filter(status=Character.Status.ACTIVE)
    return list(party.filter(pk=shop.customer_id) if shop.customer_id else party)


def at_once(shop: Shop, *, seed: int) -> list[Pick]:
    """For a shop improvised in play: the box, since the cards must be at hand, then what completes it."""
    draw = partial(propose, shop, seed=seed, plane=shop.plane, speciality=shop.speciality)
    offers = draw(source=pool.Source.BOX)
    if left := USUAL_COUNT - len(offers):
        offers += draw(source=pool.Source.BOTH, count=left, without=[offer.printing.pk for offer in offers])
    return [Pick(offer.printing, offer.line.quantity) for offer in offers]


def check(shop: Shop, source: str, sells: Collection[str], speciality: str) -> lines.Check:
    """A substitute is something that the shop would sell, and does not have in stock."""
    stocked = set(shop.stock.values_list("printing__card__name", flat=True))
    return lines.check(
        shop.campaign.mj_id,
        source,
        party=customers(shop),
        suits=lambda card: card.name not in stocked and wares.deals_in(card, sells, speciality),
    )


def lacking(
    shop: Shop, shelved: Sequence[Stock], offered: Mapping[UUID, UUID] | None = None
) -> dict[UUID, Shortfall]:
    """By line, what the box lacks for these shelves."""
    found = shortfalls.of(
        shop.campaign.mj_id,
        shelved,
        counted=not shop.customer_id or shop.is_open,
        suits=lambda card: wares.deals_in(card, sold_by(shop), shop.speciality),
        offered=offered,
    )
    shares = zip(shelved, shortfalls.by_pick(found, shelved), strict=True)
    return {line.pk: lack for line, lack in shares if lack}


@dataclass(frozen=True)
class Shown:
    line: lines.Line
    card: Candidate
    seekers: wish_queries.Seekers


def shown(shop: Shop, drawn: Sequence[lines.Line]) -> list[Shown]:
    party = customers(shop)
    cards = pool.described((line.printing for line in drawn), party, shop.campaign.rules)
    listed = wish_queries.of(party)
    return [
        Shown(line, cards[line.printing.pk], wish_queries.seekers(listed, line.printing.card))
        for line in drawn
    ]
