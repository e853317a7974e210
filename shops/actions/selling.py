"""Cards sold to a shop. A barda item waits for the MJ's consent."""

from characters import audiences
from characters.actions import holdings
from characters.models import Character, Copy
from rulebook import french
from shops.actions.buying import enter, witnesses
from shops.actions.stock import refresh_shelves
from shops.models import BardaSale, Shop, Stock
from shops.queries import quotes
from tables.audience import EVERYONE
from tables.journal import Recorder, action


@action("shops.sell")
def sell(
    rec: Recorder,
    *,
    shop: Shop,
    character: Character,
    copy: Copy,
    shown_payment: int | None = None,
    payment: int | None = None,
) -> None:
    """`shown_payment` is what the seller was promised; `payment` is another sum, set by the MJ."""
    rec.require(rec.seat.is_mj or payment is None, "Seul le MJ fixe une autre somme.")
    quote = _quote(rec, shop, character, copy)
    rec.require(
        payment is not None or shown_payment in (None, quote.payment),
        f"L’offre vient de changer : elle est de {french.gold(quote.payment)}.",
    )
    if rec.seat.is_mj or not quote.barda:
        _conclude(rec, shop, character, quote, quote.payment if payment is None else payment)
        return
    copy.watch("@barda_sale")
    rec.require(not BardaSale.objects.filter(copy=copy).exists(), "Cette vente attend déjà l’accord du MJ.")
    rec.create(BardaSale(shop=shop, seller=character, copy=copy, price=quote.payment))
    rec.say(
        f"{character.name} propose de vendre {copy.printing.card.name} (barda) pour "
        f"{french.gold(quote.payment)} : le MJ doit donner son accord.",
        to=audiences.private(character),
        about=character,
    )


@action("shops.accept_sale")
def accept(rec: Recorder, *, sale: BardaSale, payment: int | None = None) -> None:
    quote = _quote(rec, sale.shop, sale.seller, sale.copy)
    rec.require(quote.barda, f"{sale.copy.printing.card.name} n’est plus dans le barda.")
    _conclude(
        rec, sale.shop, sale.seller, quote, min(sale.price, quote.ceiling) if payment is None else payment
    )


@action("shops.drop_sale")
def drop(rec: Recorder, *, sale: BardaSale) -> None:
    """The MJ declines, or the seller thinks better of it."""
    rec.retire(sale)
    who = "Le MJ refuse" if rec.seat.is_mj else f"{sale.seller.name} renonce à"
    text = f"{who} la vente {french.of(sale.copy.printing.card.name)}."
    rec.say(text, to=audiences.private(sale.seller), about=sale.seller)


def _quote(rec: Recorder, shop: Shop, character: Character, copy: Copy) -> quotes.Quote:
    held = copy.holder_id == character.pk and not copy.retired
    rec.require(held, f"{character.name} n’a plus {copy.printing.card.name}.")
    enter(rec, shop, character)
    [quote] = quotes.quotes(shop, [copy])
    rec.rule(not quote.objection, quote.objection)
    return quote


def _conclude(rec: Recorder, shop: Shop, character: Character, quote: quotes.Quote, payment: int) -> None:
    copy = quote.copy
    copy.watch("@barda_sale")
    rec.retire(*BardaSale.objects.filter(copy=copy))
    holdings.check_not_fighting_with(rec, character, [copy])
    holdings.take(rec, character, [copy], Copy.Fate.SOLD)
    rec.add(character, "gold", payment)
    if line := shop.stock.filter(printing=copy.printing, hidden=False).first():
        rec.add(line, "quantity", 1)
    else:
        rec.create(
            Stock(shop=shop, printing=copy.printing, quantity=1, price=quote.price, estimated=quote.estimated)
        )
    what = copy.printing.card.name + (" (barda)" if quote.barda else "")
    to = witnesses(shop, character, [copy])
    rec.say(
        f"{character.name} vend {what} à « {shop.name} » : {french.gold(payment)}.", to=to, about=character
    )
    if quote.barda and not copy.secret:
        rec.signal(*character.topics(), to=EVERYONE)
    refresh_shelves(rec, shop)
