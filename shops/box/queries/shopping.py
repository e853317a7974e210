"""What a box lacks, as a list to buy or to print."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain, islice, repeat
from uuid import UUID

from cards.lists.lines import tidy
from cards.models import Card, Printing
from cards.queries import search
from rulebook import french, prices
from rulebook.house import DEFAULT, HouseRules

ON_A_SHEET = 9
AT_ONCE = 30 * ON_A_SHEET


@dataclass(frozen=True)
class Need:
    printing: Printing  # The cheapest ordinary one.
    quantity: int
    price: int  # Of one copy, in euro cents.
    estimated: bool

    @property
    def cost(self) -> str:
        return _euros(self.price * self.quantity)


@dataclass(frozen=True)
class Shopping:
    needs: list[Need]

    @property
    def cards(self) -> int:
        return sum(need.quantity for need in self.needs)

    @property
    def cost(self) -> str:
        return _euros(sum(need.price * need.quantity for need in self.needs))

    @property
    def estimated(self) -> int:
        return sum(need.quantity for need in self.needs if need.estimated)

    @property
    def untranslated(self) -> list[str]:
        """Typed-in cards without an English name, which a card shop may not find."""
        return [need.printing.card.name for need in self.needs if not need.printing.card.name_en]

    def as_text(self) -> str:
        """Nothing but quantities and English names: a heading or a comment would be read as a card."""
        cards = ((need.quantity, need.printing.card) for need in self.needs)
        return "".join(f"{quantity} {tidy(card.name_en or card.name)}\n" for quantity, card in cards)

    @property
    def batches(self) -> int:
        return -(-self.cards // AT_ONCE)

    def sheets(self, batch: int) -> list[list[Card]]:
        """One card for each missing copy. Batches count from 1."""
        every = chain.from_iterable(repeat(need.printing.card, need.quantity) for need in self.needs)
        cards = list(islice(every, (batch - 1) * AT_ONCE, batch * AT_ONCE))
        return [cards[start : start + ON_A_SHEET] for start in range(0, len(cards), ON_A_SHEET)]


def of(missing: Mapping[UUID, int], rules: HouseRules = DEFAULT) -> Shopping:
    """`missing` counts copies by card."""
    printings = sorted(search.preferred_printings(missing).values(), key=lambda one: one.card.folded)
    return Shopping(
        [Need(one, missing[one.card_id], *prices.listed(one.price, one.rarity, rules)) for one in printings]
    )


def _euros(cents: int) -> str:
    return f"{french.number(cents // 100)},{cents % 100:02}{french.NBSP}€"
