"""Proposing a shop's stock."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from random import Random

from rulebook import drawing, wares, wishes
from rulebook.drawing import Candidate
from rulebook.terms import Rarity

_RARITY_ODDS: dict[str, float] = {
    Rarity.BASIC: 1,
    Rarity.COMMON: 1,
    Rarity.UNCOMMON: 0.6,
    Rarity.RARE: 0.2,
    Rarity.MYTHIC: 0.05,
}
_MOST_COPIES: dict[str, int] = {Rarity.BASIC: 8, Rarity.COMMON: 3, Rarity.UNCOMMON: 2}
# No line takes more than so many times its even share of what is left of the budget.
_LARGEST_SHARE = 3
_WISHES_ONE_IN = 3


@dataclass(frozen=True)
class Line:
    card: Candidate
    quantity: int

    @property
    def value(self) -> int:
        return self.card.price * self.quantity


def propose(
    candidates: Iterable[Candidate],
    *,
    count: int,
    budget: int | None = None,
    sells: Collection[str] = (),
    rng: Random,
) -> list[Line]:
    """At most `count` different cards, worth `budget` at most in all."""
    suitable = (card for card in candidates if not card.is_unique)
    ranking = [card for _, card in drawing.ranked(suitable, lambda card: _weight(card, sells), rng)]
    # A card that a player named is worth finding, even if the box lacks it; but a shop is not a wishlist.
    named = [card for card in ranking if card.wished == wishes.EXACT]
    first = named[: -(-count // _WISHES_ONE_IN)]
    ranking = first + sorted(
        (card for card in ranking if card not in first),
        key=lambda card: (card.missing, card.wished == wishes.EXACT),
    )
    cheapest = min((card.price for card in ranking), default=0)
    lines: list[Line] = []
    for card in ranking:
        if len(lines) == count:
            break
        quantity = card.copies(rng.randint(1, _MOST_COPIES.get(card.rarity, 1)))
        if budget is not None and card.price:
            left, others = budget - sum(line.value for line in lines), count - len(lines) - 1
            allowance = min(left - others * cheapest, _LARGEST_SHARE * left // (others + 1))
            quantity = min(quantity, max(allowance, min(left, cheapest)) // card.price)
        if quantity > 0:
            lines.append(Line(card, quantity))
    return lines


def _weight(card: Candidate, sells: Collection[str]) -> float:
    wanted = (3 if card.in_skill else 1 if card.usable else 0.1) * wishes.ODDS[card.wished]
    modest = 1 if card.mana_value <= 5 else 0.3
    # What belongs to another plan is not sold here, unless little else fits.
    fitting = (1 if wares.is_typical(card, sells) else 0.03) * (0.05 if card.foreign else 1)
    return _RARITY_ODDS[card.rarity] * wanted * modest * fitting * drawing.familiarity(card)
