"""Any deck, laid out for reading. `templates/cards/decklist/` draws it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from uuid import UUID

from cards.models import Card, Printing
from cards.picks import Pick
from rulebook import decks
from rulebook.terms import CardType, Colour

_BAR_HEIGHT, _BAR_STEP = 48, 32
_HEADINGS = {
    CardType.CREATURE: "Créatures",
    CardType.PLANESWALKER: "Planeswalkers",
    CardType.INSTANT: "Éphémères",
    CardType.SORCERY: "Rituels",
    CardType.ENCHANTMENT: "Enchantements",
    CardType.ARTIFACT: "Artefacts",
    CardType.BATTLE: "Batailles",
    "other": "Autres cartes",
    CardType.LAND: "Terrains",
    CardType.PLANE: "Cartes de plan",
}


@dataclass(frozen=True)
class Bar:
    """One column of the curve, in the drawing's units."""

    label: str
    cards: int
    x: int
    height: int

    @property
    def y(self) -> int:
        return _BAR_HEIGHT - self.height


@dataclass(frozen=True)
class Group:
    key: str
    heading: str
    picks: list[Pick]  # One a card, whatever its printings; cheapest first.

    @property
    def count(self) -> int:
        return sum(pick.quantity for pick in self.picks)


@dataclass(frozen=True)
class Decklist:
    count: int  # Cartes de plan are listed, but neither counted nor drawn.
    lands: int
    curve: list[Bar]  # Without the lands, nor the cards known by name alone.
    colours: list[tuple[Colour, int]]  # The cards of each colour present; a gold card counts for each.
    groups: list[Group]

    @property
    def colour_string(self) -> str:
        return "".join(colour for colour, _ in self.colours)


def read(picks: Iterable[Pick]) -> Decklist:
    """Makes no query if each printing's `card` is loaded."""
    merged = _merged(picks)
    library = [pick.printing.card for pick in merged for _ in range(pick.quantity)]
    library = [card for card in library if not card.is_plane]
    coloured = Counter(colour for card in library for colour in card.colours)
    groups = [
        Group(str(key), heading, [pick for pick in merged if _shelf(pick.printing.card) == key])
        for key, heading in _HEADINGS.items()
    ]
    return Decklist(
        count=len(library),
        lands=sum(card.is_land for card in library),
        curve=curve(
            card.mana_value for card in library if not card.is_land and (card.types or card.mana_cost)
        ),
        colours=[(colour, coloured[colour]) for colour in Colour if coloured[colour]],
        groups=[group for group in groups if group.picks],
    )


def hand_number(asked: str) -> int:
    """`?main=` numbers the sample hands, so that a live refresh keeps the one being read."""
    return int(asked) if asked.isdecimal() and len(asked) < 9 else 0


def hand(picks: Iterable[Pick], size: int, rng: Random) -> list[Printing]:
    """Lands first, then by cost. The same cards and seed give the same hand, in whatever order they come."""
    library = [
        pick.printing
        for pick in _merged(picks)
        if not pick.printing.card.is_plane
        for _ in range(pick.quantity)
    ]
    drawn = rng.sample(library, max(0, min(size, len(library))))
    return sorted(drawn, key=lambda printing: (not printing.card.is_land, *_rank(printing.card)))


def curve(mana_values: Iterable[int]) -> list[Bar]:
    counts = decks.curve(mana_values)
    tallest = max(*counts, 1)
    return [
        Bar(f"{value}{'+' * (value == decks.CURVE_TOP)}", n, value * _BAR_STEP, n * _BAR_HEIGHT // tallest)
        for value, n in enumerate(counts)
    ]


def _merged(picks: Iterable[Pick]) -> list[Pick]:
    shown: dict[UUID, Printing] = {}
    counts: Counter[UUID] = Counter()
    for pick in picks:
        shown.setdefault(pick.printing.card_id, pick.printing)
        counts[pick.printing.card_id] += pick.quantity
    merged = [Pick(shown[card_id], quantity) for card_id, quantity in counts.items() if quantity > 0]
    return sorted(merged, key=lambda pick: _rank(pick.printing.card))


def _rank(card: Card) -> tuple[int, str, UUID]:
    return card.mana_value, card.folded, card.pk


def _shelf(card: Card) -> str:
    """An artifact creature is a creature, and anything that is a land is a land."""
    return CardType.LAND if card.is_land else next((key for key in _HEADINGS if key in card.types), "other")
