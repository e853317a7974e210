"""The names that a list may use, fetched in bulk for the length of one reading."""

from collections.abc import Iterable
from functools import cache, cached_property
from uuid import UUID

from rapidfuzz import fuzz, process

from cards.access import Scope
from cards.lists import editions
from cards.lists.lines import MAX_NAME, Vocabulary
from cards.models import Card, CardName, Printing
from rulebook.french import fold

SURE = 90  # Per cent of likeness from which a difference is a spelling slip.
PLAUSIBLE = 80
MOST_CANDIDATES = 5
MOST_SPELLINGS = 1_000  # Each is compared with every name of the catalogue.


class Names(Vocabulary):
    def __init__(self, scope: Scope) -> None:
        self._rows = CardName.objects.filter(scope.condition("card__"), card__archived=False)
        self._cards: dict[str, list[UUID]] = {"": []}
        self._near: dict[str, list[tuple[float, str]]] = {}
        self._key = cache(lambda name: fold(name) if len(name) <= MAX_NAME else "")

    def load(self, names: Iterable[str]) -> None:
        """Fetch what `exact` will be asked."""
        keys = set(map(self._key, names)) - self._cards.keys()
        self._cards.update({key: [] for key in keys})
        rows = self._rows.filter(folded__in=keys).order_by("-french", "card_id")
        for key, card in rows.values_list("folded", "card"):
            self._cards[key].append(card)
        shared = [key for key in keys if len(self._cards[key]) > 1]
        cards = Card.objects.in_bulk({card for key in shared for card in self._cards[key]})
        real = set(
            Printing.objects.filter(card__in=cards).exclude(oddity="playtest").values_list("card", flat=True)
        )
        for key in shared:
            claims = {card: (card in real, *_claim(cards[card], key)) for card in self._cards[key]}
            self._cards[key] = [card for card, claim in claims.items() if claim == max(claims.values())]

    def exact(self, name: str) -> list[UUID]:
        return self._cards.get(self._key(name), [])

    def are_cards(self, texts: list[str]) -> list[bool]:
        self.load(texts)
        return [bool(self.exact(text)) for text in texts]

    def is_set(self, text: str) -> bool:
        return bool(text) and self._key(text) in self._sets

    @cached_property
    def _sets(self) -> set[str]:
        return editions.spellings()

    def near(self, name: str) -> list[tuple[float, str]]:
        """The closest spellings with their likeness, best first."""
        key = self._key(name)
        if key and key not in self._near and len(self._near) < MOST_SPELLINGS:
            found = process.extract(
                key, self._all, scorer=fuzz.ratio, score_cutoff=PLAUSIBLE, limit=MOST_CANDIDATES
            )
            self._near[key] = [(score, spelling) for spelling, score, _ in found]
        return self._near.get(key, [])

    @property
    def exhausted(self) -> bool:
        return len(self._near) >= MOST_SPELLINGS

    def resembles(self, name: str) -> bool:
        return any(score >= SURE for score, _ in self.near(name))

    @cached_property
    def _all(self) -> list[str]:
        return sorted(set(self._rows.values_list("folded", flat=True)))


def _claim(card: Card, key: str) -> tuple[bool, bool]:
    """The catalogue comes before a typed-in card, and a whole name before another card's face."""
    return not card.typed_in, " // " not in card.name or key in (card.folded, fold(card.name_en))
