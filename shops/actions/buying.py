"""Cards leaving the shelves, paid for or not."""

from collections.abc import Sequence

from cards.picks import Pick
from characters import audiences
from characters.actions import effects, holdings
from characters.models import Character, Copy
from rulebook import french, prices
from rulebook.terms import Origin, Zone
from rulebook.wares import ShopKind
from shops.actions.stock import refresh_shelves
from shops.models import Shop, Stock, Theft
from shops.queries import pricing
from tables.audience import EVERYONE, Audience
from tables.journal import Recorder, action


def enter(rec: Recorder, shop: Shop, character: Character) -> None:
    """Check that this character may trade here now."""
    rec.require(not shop.retired, "Cette boutique n’existe plus.")
    rec.rule(shop.is_open, f"« {shop.name} » a fermé ses portes.")
    rec.rely(shop, "is_open")
    if shop.customer_id:
        rec.require(shop.customer_id == character.pk, "Cette offre est réservée à un autre personnage.")
        rec.rule(not shop.campaign.in_scenario, "Cette offre ne vaut qu’entre deux scénarios.")
    rec.rule(character.is_active, f"{character.name} n’est pas en jeu.")
    rec.rule(not character.is_ko, f"{character.name} est KO.")
    rec.rule(not character.in_fight, f"{character.name} est en plein combat.")


def witnesses(shop: Shop, character: Character, copies: Sequence[Copy]) -> Audience:
    """Who reads of a trade. Nobody else may learn of a secret card, or of a private or unopened shop."""
    public = shop.visited and not shop.customer_id and not any(copy.secret for copy in copies)
    return audiences.belongings(character) if public else audiences.private(character)


@action("shops.buy")
def buy(
    rec: Recorder,
    *,
    stock: Stock,
    character: Character,
    quantity: int = 1,
    barda: bool = False,
    shown_price: int | None = None,
) -> None:
    """`shown_price` is the price of one copy as the buyer read it: they never pay another."""
    [shop], name = pricing.shop_with_campaign(stock.shop_id), stock.printing.card.name
    stock.shop, character.campaign = shop, shop.campaign
    rec.require(rec.seat.is_mj or not stock.hidden, "Cette carte n’est plus en rayon.")
    enter(rec, shop, character)
    shop.watch(*pricing.PRICING)
    price = pricing.terms([shop.pk], character.pk).price(shop.pk, stock.pk, stock.price)
    rec.require(
        shown_price in (None, price), f"Le prix vient de changer : {name} coûte {french.gold(price)}."
    )
    rec.rule(stock.barda or not barda, f"{name} ne s’achète pas pour le barda.")
    cost = prices.purchase(price, barda) * quantity
    if not stock.unlimited and not stock.at_least("quantity", quantity):
        _run_out(rec, stock, character, quantity, cost)
        return
    effects.spend(rec, character, cost)
    if not stock.unlimited:
        rec.add(stock, "quantity", -quantity)
    rec.rely(stock, "price")
    copies = holdings.give(
        rec,
        character,
        [Pick(stock.printing, quantity)],
        origin=_origin(stock),
        zone=Zone.BARDA if barda else Zone.RESERVE,
        price=stock.price,
    )
    what = holdings.describe(copies) + (" pour son barda" if barda else "")
    to = audiences.private(character) if stock.hidden else witnesses(shop, character, copies)
    rec.say(
        f"{character.name} achète {what} à « {shop.name} » : {french.gold(cost)}.", to=to, about=character
    )
    if barda:
        rec.signal(*character.topics(), to=EVERYONE)
    if not stock.hidden:
        refresh_shelves(rec, shop)


def _origin(stock: Stock) -> Origin:
    if not stock.printing.card.is_creature:
        return Origin.BOUGHT
    if stock.wild:
        return Origin.BOUGHT_WILD
    return Origin.HIRED if stock.shop.kind == ShopKind.BARRACKS else Origin.BOUGHT


def _run_out(rec: Recorder, stock: Stock, character: Character, quantity: int, cost: int) -> None:
    """Refuse as the buyer's own view of the shelf would, or let the keeper find that a card is missing."""
    name = stock.printing.card.name
    stock.watch("@theft")
    unnoticed = list(stock.thefts.exclude(thief=character))
    shown = stock.quantity + len(unnoticed)
    left = f"Il ne reste que {french.count(shown, 'exemplaire')} {french.of(name)}."
    rec.require(quantity <= shown, left if shown else f"Trop tard : il ne reste plus {french.of(name)}.")
    rec.require(cost <= character.gold, f"Il manque {french.gold(cost - character.gold)} à {character.name}.")
    rec.retire(*unnoticed)
    rec.entry.final = True
    rec.say(
        f"{character.name} demande {name}, mais à « {stock.shop.name} » le compte n’y est pas : "
        "la marchandise a disparu ! Rien n’est payé.",
        to=audiences.private(character),
        about=character,
    )
    refresh_shelves(rec, stock.shop)


@action("shops.steal")
def steal(rec: Recorder, *, stock: Stock, character: Character) -> None:
    """The MJ slips a card to a character. The others' screens get neither a line nor a signal."""
    shop, name = stock.shop, stock.printing.card.name
    rec.require(stock.unlimited or stock.at_least("quantity", 1), f"Il ne reste plus {french.of(name)}.")
    if not stock.unlimited:
        rec.add(stock, "quantity", -1)
        if not stock.hidden:
            rec.create(Theft(stock=stock, thief=character))
    holdings.give(
        rec, character, [Pick(stock.printing)], origin=Origin.STOLEN, price=stock.price, secret=True
    )
    rec.say(
        f"{character.name} dérobe {name} à « {shop.name} », à l’insu des autres.",
        to=audiences.private(character),
        about=character,
    )
