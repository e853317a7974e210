"""What a shop would pay for a character's cards."""

from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from characters.models import Copy
from rulebook import prices, wares
from rulebook.terms import BardaState, Zone
from shops.models import Shop, Stock
from shops.queries import pricing
from shops.queries.pricing import PRICING


@dataclass(frozen=True)
class Quote:
    copy: Copy
    price: int  # What the card is worth, and will cost on the shelf.
    estimated: bool
    objection: str  # Why a player may not sell it here.
    charged: int  # What this shop would ask of the seller for it.

    @property
    def barda(self) -> bool:
        return self.copy.zone == Zone.BARDA

    @property
    def ceiling(self) -> int:
        return prices.purchase(self.charged, self.barda)

    @property
    def payment(self) -> int:
        return prices.capped_resale(self.price, self.charged, self.barda)


def quotes(shop: Shop, copies: Iterable[Copy]) -> list[Quote]:
    """A card is worth its price on the shelf it came from; else what it costs here, or in the catalogue."""
    rules = shop.campaign.rules
    lines = Stock.objects.filter(shop=shop, hidden=False).order_by("-price")
    shop.watch("@stock", "@stock.price", "@stock.hidden", "@stock.estimated", *PRICING)
    rows = list(lines.values_list("pk", "printing__card", "price", "estimated"))
    shelf = {card: (price, guess) for _, card, price, guess in rows}
    found: list[Quote] = []
    asked: dict[UUID, int] = {}
    for copy in copies:
        if not found:
            terms = pricing.terms([shop.pk], copy.holder_id)
            for pk, card, price, _ in rows:
                own = terms.price(shop.pk, pk, price)
                asked[card] = min(own, asked.get(card, own))
        printing = copy.printing
        stocked = shelf.get(printing.card_id)
        if copy.price is not None:
            price, estimated = copy.price, printing.price is None and stocked == (copy.price, True)
        else:
            price, estimated = stocked or prices.listed(printing.price, printing.rarity, rules)
        charged = asked.get(printing.card_id, terms.price(shop.pk, None, price))
        found.append(
            Quote(copy, price, estimated, _objection(shop, copy, stocked=stocked is not None), charged)
        )
    return found


def _objection(shop: Shop, copy: Copy, *, stocked: bool) -> str:
    card = copy.printing.card
    if copy.zone == Zone.PLANES:
        return f"{card.name} est une carte de plan : elle ne se vend pas."
    if copy.lender_id:
        return f"{card.name} est une carte empruntée."
    if copy.zone == Zone.ASIDE:
        return f"{card.name} est une carte mise de côté."
    if copy.zone == Zone.BARDA and copy.barda_state != BardaState.PRESENT:
        return f"{card.name} n’est pas dans le barda en ce moment."
    if not shop.buys or not (stocked or wares.deals_in(card, shop.buys, shop.speciality)):
        return f"« {shop.name} » ne rachète pas ce genre de carte."
    return ""
