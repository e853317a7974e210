"""What the MJ does to a shop's shelves."""

from collections import Counter
from collections.abc import Iterable, Sequence
from uuid import UUID

from cards.picks import Pick
from characters import audiences
from characters.models import Character
from rulebook import belongings, french, prices
from shops.models import Bargain, Discount, Shop, Stock, Theft
from shops.queries import pricing
from tables.audience import MJ_ONLY
from tables.journal import Recorder, action

MOST_LINES = 500
MOST_COPIES = 9999
HIGHEST_PRICE = 10_000_000
_NAMES_TOLD = 6


def refresh_shelves(rec: Recorder, shop: Shop) -> None:
    """Customers see the shelves change, though they read no line."""
    if shop.is_open:
        rec.signal("stock", f"shop:{shop.pk}", to=shop.audience)


def shelve(
    rec: Recorder, shop: Shop, picks: Iterable[Pick], *, hidden: bool = False, price: int | None = None
) -> list[Stock]:
    """Put cards on the shelves, at the catalogue's price unless one is given or listed. Writes no line."""
    wanted: Counter[tuple[UUID, bool]] = Counter()
    printings, given = {}, {}
    for pick in picks:
        card = pick.printing.card
        rec.rule(not card.is_plane, f"{card.name} est une carte de plan : elle ne se vend pas.")
        key = (pick.printing.pk, hidden or "hidden" in pick.extra)
        wanted[key] += pick.quantity
        printings[key] = pick.printing
        if price is not None or "price" in pick.extra:
            given[key] = min(int(pick.extra["price"]) if price is None else price, HIGHEST_PRICE)
    shop.watch("@stock")
    held = list(shop.stock.all())
    lines = {(line.printing_id, line.hidden): line for line in held}
    fresh, grown = [], []
    for key, printing in printings.items():
        line = lines.get(key)
        rec.require(
            wanted[key] + (line.quantity if line else 0) <= MOST_COPIES,
            f"{printing.card.name} : {french.count(MOST_COPIES, 'exemplaire')} au plus.",
        )
        if line:
            rec.add(line, "quantity", wanted[key])
            rec.set(line, usual=min(max(line.usual, line.quantity), MOST_COPIES))
            if key in given:
                _reprice(rec, line, given[key])
                rec.set(line, estimated=False)
            grown.append(line)
            continue
        amount, estimated = prices.listed(
            given.get(key, printing.price), printing.rarity, shop.campaign.rules
        )
        line = Stock(shop=shop, printing=printing, price=amount, estimated=estimated, hidden=key[1])
        line.quantity = line.usual = wanted[key]
        fresh.append(line)
    rec.require(
        not fresh or len(held) + len(fresh) <= MOST_LINES,
        f"Une boutique tient {MOST_LINES} cartes différentes au plus : ouvres-en une deuxième.",
    )
    if not all(is_hidden for _, is_hidden in wanted):
        refresh_shelves(rec, shop)
    return grown + rec.create_all(fresh)


@action("shops.stock")
def add_stock(rec: Recorder, *, shop: Shop, picks: Sequence[Pick], hidden: bool = False) -> None:
    rec.require(picks, "Choisis au moins une carte.")
    shelve(rec, shop, picks, hidden=hidden)
    names = list(dict.fromkeys(pick.printing.card.name for pick in picks))
    total = french.count(sum(pick.quantity for pick in picks), "carte")
    what = f"{total} ({french.listing(names)})" if len(names) <= _NAMES_TOLD else total
    rec.say(f"« {shop.name} » reçoit {what}{' en stock caché' if hidden else ''}.", to=MJ_ONLY)


_FLAGS = {
    "hidden": ("en rayon", "cachée"),
    "unlimited": ("stock limité", "stock illimité"),
    "barda": ("ne s’achète plus pour le barda", "s’achète pour le barda"),
    "wild": ("apprivoisée", "sauvage"),
}


@action("shops.adjust")
def adjust(
    rec: Recorder, /, *, stock: Stock, more: int = 0, price: int | None = None, **flags: bool | None
) -> None:
    """Change what is given and nothing else. `more` is a delta, so that it commutes with a purchase."""
    card, was_hidden = stock.printing.card, stock.hidden
    told = []
    if more and (applied := max(-stock.quantity, min(more, MOST_COPIES - stock.quantity))):
        if price is None and not any(value is not None for value in flags.values()):
            rec.tap(stock, "quantity", more, applied)
        more = applied
        rec.add(stock, "quantity", more)
        rec.set(stock, usual=max(stock.quantity, stock.usual + min(more, 0)))
        told.append(f"{stock.quantity} en stock")
    if price is not None and price != stock.price:
        _reprice(rec, stock, price)
        rec.set(stock, estimated=False)
        told.append(french.gold(price))
    if flags.get("barda") and not stock.barda:
        rec.rule(belongings.can_travel(card.types, card.subtypes), f"{card.name} ne peut pas voyager.")
    for name, value in flags.items():
        if value is not None and rec.set(stock, **{name: value}):
            told.append(_FLAGS[name][value])
    if told:
        rec.say(f"« {stock.shop.name} », {card.name} : {', '.join(told)}.", to=MJ_ONLY)
        if not (was_hidden and stock.hidden):
            refresh_shelves(rec, stock.shop)


@action("shops.unstock")
def remove(rec: Recorder, *, stock: Stock) -> None:
    rec.retire(stock)
    rec.say(f"« {stock.shop.name} » ne vend plus {stock.printing.card.name}.", to=MJ_ONLY)
    if not stock.hidden:
        refresh_shelves(rec, stock.shop)


@action("shops.substitute")
def substitute(rec: Recorder, *, stock: Stock, pick: Pick) -> None:
    """So many copies of a line make way for another card, at its own price."""
    old, new = stock.printing.card, pick.printing.card
    rec.require(old != new and 0 < pick.quantity <= stock.quantity, f"{old.name} n’est plus à remplacer.")
    rec.add(stock, "quantity", -pick.quantity)
    rec.set(stock, usual=max(stock.quantity, stock.usual - pick.quantity))
    if not stock.usual:
        rec.retire(stock)
    shelve(rec, stock.shop, [pick], hidden=stock.hidden)
    rec.say(
        f"« {stock.shop.name} » : {pick.quantity}{french.NBSP}× {new.name} au lieu {french.of(old.name)}.",
        to=MJ_ONLY,
    )


@action("shops.restock")
def restock(rec: Recorder, *, shop: Shop) -> None:
    shop.watch("@stock", "@theft")
    short = [line for line in shop.stock.all() if line.quantity < line.usual]
    rec.require(short, "Rien ne manque dans les rayons.")
    total = french.count(sum(line.usual - line.quantity for line in short), "carte")
    for line in short:
        rec.add(line, "quantity", line.usual - line.quantity)
    rec.retire(*Theft.objects.filter(stock__in=short))
    rec.say(f"« {shop.name} » refait son stock : {total} de plus.", to=MJ_ONLY)
    refresh_shelves(rec, shop)


@action("shops.scale")
def scale(rec: Recorder, *, shop: Shop, percent: int, character: Character | None = None) -> None:
    """Move every price, for everyone or for one character. For one, 0 goes back to the shelf prices."""
    shop.watch("@stock", *pricing.PRICING)
    lines = list(shop.stock.prefetch_related("bargains"))
    rec.require(lines, "Cette boutique n’a encore rien en rayon.")
    change = f"{french.signed(percent)} %"
    for line in () if character else lines:
        _reprice(rec, line, min(prices.scaled(line.price, percent), HIGHEST_PRICE))
    if character:
        rec.retire(*Bargain.objects.filter(stock__shop=shop, character=character))
        rec.retire(*shop.discounts.filter(character=character))
        if percent:
            rec.create(Discount(shop=shop, character=character, percent=percent))
        text = f"{character.name} : {change if percent else 'prix habituels'} à « {shop.name} »."
        _tell_customer(rec, shop, character, text, shown=shop.is_open)
    elif percent:
        rec.say(f"« {shop.name} » : {change} sur tous les prix.", to=MJ_ONLY)
        refresh_shelves(rec, shop)


@action("shops.keep_estimates")
def keep_estimates(rec: Recorder, *, shop: Shop) -> None:
    """The estimated prices become the MJ's own."""
    shop.watch("@stock", "@stock.estimated")
    lines = list(shop.stock.filter(estimated=True))
    rec.require(lines, "Aucun prix n’est estimé dans cette boutique.")
    for line in lines:
        rec.set(line, estimated=False)
    kept = french.count(len(lines), "prix estimé est retenu", "prix estimés sont retenus")
    rec.say(f"« {shop.name} » : {kept}.", to=MJ_ONLY)
    if not all(line.hidden for line in lines):
        refresh_shelves(rec, shop)


@action("shops.haggle")
def haggle(rec: Recorder, *, stock: Stock, character: Character, price: int | None) -> None:
    """Without a price, the character pays the shelf price again."""
    if _set_bargain(rec, stock, character, price):
        amount = french.gold(stock.price if price is None else price)
        text = f"Pour {character.name}, {stock.printing.card.name} coûte {amount} à « {stock.shop.name} »."
        _tell_customer(rec, stock.shop, character, text, shown=stock.shop.is_open and not stock.hidden)


def _reprice(rec: Recorder, line: Stock, price: int) -> None:
    line.shop.watch("@bargain")
    for bargain in line.bargains.all():
        rec.set(bargain, price=min(prices.rescaled(bargain.price, line.price, price), HIGHEST_PRICE))
    rec.set(line, price=price)


def _set_bargain(rec: Recorder, stock: Stock, character: Character, price: int | None) -> bool:
    stock.shop.watch("@bargain")
    held = stock.bargains.filter(character=character).first()
    if held:
        return rec.set(held, retired=True) if price is None else rec.set(held, price=price)
    return price is not None and bool(rec.create(Bargain(stock=stock, character=character, price=price)))


def _tell_customer(rec: Recorder, shop: Shop, character: Character, text: str, *, shown: bool) -> None:
    told = shown and shop.customer_id in (None, character.pk)
    to = audiences.private(character) if told else MJ_ONLY
    rec.say(text, to=to, about=character)
    rec.signal(f"shop:{shop.pk}", to=to)
