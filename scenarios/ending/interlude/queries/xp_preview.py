"""What a basket being filled can still take, and what it would change."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from characters.models import Copy
from characters.queries import figures
from rulebook import abilities, decks, french, upgrades
from rulebook.terms import Colour, Upgrade, Zone
from rulebook.upgrades import Purchase
from scenarios.ending.interlude.actions import xp
from scenarios.ending.interlude.forms.xp import COUNTED, MOST_OF_ONE, BasketForm
from scenarios.ending.interlude.queries import xp as xp_queries
from scenarios.ending.interlude.queries.changes import Shift, changed
from tables import form_errors

_AHEAD = 3  # Quantities offered beyond the one chosen.
_HINTS = 3


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    price: int
    chosen: bool
    possible: bool = True


@dataclass
class Offer:
    upgrade: Upgrade
    bought: int
    chosen: int
    price: int | None  # Of the next one; for Barda, of the cheapest card.
    why_not: str = ""
    options: list[Option] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def effect(self) -> str:
        return upgrades.EFFECTS[self.upgrade]

    @property
    def counted(self) -> bool:
        return self.upgrade in COUNTED


class Preview:
    def __init__(self, form: BasketForm) -> None:
        self.form, self.character, self.rules = form, form.state.character, form.state.rules
        self.purchases = form.purchases()
        self.barda: list[Copy] = form.cleaned_data["barda"]
        self.bill = form.bill(self.purchases)
        self.before, self.after = form.sheet, self.bill.after

    def faults(self) -> list[str]:
        short = [f"Il manque {-self.after.xp}{french.NBSP}XP pour ce panier."] * (self.after.xp < 0)
        return [*map(str, form_errors.listed(self.form)), *short, *self.bill.faults]

    def lines(self) -> list[tuple[str, int]]:
        return [(xp_queries.named(purchase), price) for purchase, price in self.bill.lines]

    def saving_for(self) -> str:
        goals = upgrades.within_sight(self.after)[:_HINTS] if self.after.xp > 0 else []
        return french.listing((f"{missing} pour {upgrade.label}" for upgrade, missing in goals), "ou")

    def offers(self) -> list[Offer]:
        return [self._offer(upgrade) for upgrade in Upgrade]

    def _offer(self, upgrade: Upgrade) -> Offer:
        bought, then = self.before.bought(upgrade), self.after.bought(upgrade)
        offer = Offer(upgrade, bought, then - bought, upgrades.cost(upgrade, then, 0, self.rules))
        offer.why_not = upgrades.exhausted(upgrade, self.after)
        if upgrade == Upgrade.BARDA:
            offer.options = list(self._cards())
            offer.price = min((option.price for option in offer.options if not option.chosen), default=None)
            if not offer.options:
                offer.why_not = "Aucune de tes cartes ne peut voyager."
        elif upgrade == Upgrade.AMBITION:
            offer.options = list(self._colours(offer))
        elif upgrade == Upgrade.CARRIERE:
            offer.why_not = xp.ALREADY_ASKED if xp_queries.awaits_consent(self.character) else ""
        else:
            offer.options = list(self._quantities(offer))
        if upgrade == Upgrade.PUISSANCE:
            offer.notes = list(self._abilities(offer))
        if offer.why_not:
            offer.price = None
        elif offer.price is not None and offer.price > self.after.xp and not offer.chosen:
            offer.why_not = f"Il te manque {offer.price - self.after.xp}{french.NBSP}XP."
        return offer

    def _quantities(self, offer: Offer) -> Iterator[Option]:
        others = [purchase for purchase in self.purchases if purchase.upgrade != offer.upgrade]
        spare = self.form.bill(others).after.xp
        for quantity in range(min(offer.chosen + _AHEAD, MOST_OF_ONE) + 1):
            bill = self.form.bill([Purchase(offer.upgrade)] * quantity)
            if quantity > offer.chosen and (bill.faults or bill.total > spare):
                return
            yield Option(
                str(quantity), f"×{quantity}" if quantity else "Non", bill.total, quantity == offer.chosen
            )

    def _colours(self, offer: Offer) -> Iterator[Option]:
        for colour in Colour:
            if colour not in self.before.colours:
                chosen, price = colour in self.after.colours, offer.price or 0
                yield Option(colour.value, colour.label, price, chosen, chosen or price <= self.after.xp)

    def _cards(self) -> Iterator[Option]:
        """One copy of each card, from outside the decks if there is one, and those already chosen."""
        paid = iter(price for purchase, price in self.bill.lines if purchase.upgrade == Upgrade.BARDA)
        seen = {copy.printing.card_id for copy in self.barda}
        for copy in self.form.travellers:
            card = copy.printing.card
            if copy in self.barda:
                yield Option(str(copy.pk), card.name, next(paid), True)
            elif card.pk not in seen:
                seen.add(card.pk)
                price = upgrades.cost(
                    Upgrade.BARDA, self.after.bought(Upgrade.BARDA), card.mana_value, self.rules
                )
                yield Option(str(copy.pk), card.name, price, False, price <= self.after.xp)

    def _abilities(self, offer: Offer) -> Iterator[str]:
        written = self.character.token_abilities
        first = self.before.token_unlocked
        for index in range(first, min(first + max(offer.chosen, 1), upgrades.ABILITIES)):
            if index < len(written) and written[index]["text"]:
                yield french.typeset(
                    f"{abilities.shown_cost(written[index]['cost'])} : {written[index]['text']}"
                )
            else:
                yield "Cette capacité reste à écrire avec le MJ."

    def shifts(self) -> list[Shift]:
        old, new = self.before, self.after
        minimum = decks.minimum_size(self.character.seniority, new.bought(Upgrade.FRUCTIFICATION), self.rules)
        colours = [", ".join(Colour(letter).label for letter in sheet.colours) for sheet in (old, new)]
        return changed(
            [
                Shift("XP", french.number(old.xp), french.number(new.xp)),
                Shift("PV", f"{old.life}/{old.max_life}", f"{new.life}/{new.max_life}"),
                Shift("PO", french.number(old.gold), french.number(new.gold)),
                Shift("Main de départ", old.hand, new.hand),
                Shift("Loyauté du jeton", old.token_loyalty, new.token_loyalty),
                Shift("Capacités du jeton", old.token_unlocked, new.token_unlocked),
                Shift("Couleurs", *colours),
                Shift("Classes", ", ".join(old.classes), ", ".join(new.classes)),
                Shift("Deck minimum", figures.minimum_deck(self.character, self.rules), minimum),
                *self._barda_shifts(),
            ]
        )

    def _barda_shifts(self) -> Iterator[Shift]:
        if not self.barda:
            return
        character, moved = self.character, self.barda
        now, then = figures.before_and_after(character, moved, to=Zone.BARDA)
        for old, new in zip(now.sums, then.sums, strict=True):
            yield Shift(old.label, old.total, new.total)
        decks_now, decks_then = (
            figures.deck_statuses([character], self.rules, without=without)[character.pk]
            for without in ([], [copy.pk for copy in moved])
        )
        for before, after in zip(decks_now, decks_then, strict=True):
            label = french.typeset(f"Cartes dans « {before.deck.name} »")
            yield Shift(label, before.legality.size, after.legality.size)
