"""Which card names a strip may spell, judged on the odds of each letter rather than on the likeliest text."""

import re
from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass
from uuid import UUID

import numpy as np
from rapidfuzz import fuzz, process

from cards.access import Scope
from cards.models import CardName
from cards.photos.networks import BLANK, LETTERS, Numbers, Spelling
from rulebook.french import fold

_NOT_A_LETTER = re.compile("[^a-z]")
_TRIED = 10
_WORST_LETTER = 8  # In nats: the speller is never as sure as it says.
_STRAY_LETTER = 2.5  # Before or after the name, where symbols and mana costs are.
_SHORTEST_START = 5
_MOST_STARTS = 40


@dataclass(frozen=True)
class Fit:
    """What it costs, in nats, to read a strip as this name."""

    letters: str
    cost: float
    shown: int  # How many of its letters the strip holds, if the next card hides the others.

    @property
    def worth(self) -> float:
        """A long name is worth a few misread letters."""
        return self.shown * 0.8 - self.cost

    @property
    def is_whole(self) -> bool:
        return self.shown == len(self.letters)


def letters_of(text: str) -> str:
    return _NOT_A_LETTER.sub("", fold(text.lower().replace("œ", "e")))


class Lexicon:
    def __init__(self, scope: Scope) -> None:
        self.cards: dict[str, list[UUID]] = defaultdict(list)
        rows = CardName.objects.filter(scope.condition("card__"), card__archived=False)
        for folded, card, french in rows.values_list("folded", "card", "french"):
            folded = folded.replace("oe", "e") if french else folded  # The speller sees one letter in "œ".
            if len(letters := _NOT_A_LETTER.sub("", folded)) > 1:
                self.cards[letters].append(card)
        self._names = sorted(self.cards)

    def fits(self, spelling: Spelling, also: tuple[str, ...] = ()) -> list[Fit]:
        """Whole names, the cheapest first, then names that only start like the strip."""
        read = letters_of(spelling.text)
        if len(read) < 2:
            return []
        near = process.extract(read, self._names, scorer=fuzz.ratio, score_cutoff=55, limit=_TRIED)
        within = [read[a:b] for a in range(3) for b in range(len(read) - 4, len(read) + 1) if b - a > 2]
        names = list(
            {name for name, _, _ in near} | {name for name in within if name in self.cards} | {*also}
        )
        costs = _alignments(spelling.costs, names) if names else []
        whole = [Fit(name, cost, len(name)) for name, cost in zip(names, costs, strict=True)]
        whole.sort(key=lambda fit: (fit.cost, -fit.shown, fit.letters))
        return whole + self._starting(read, spelling.costs)

    def _starting(self, read: str, costs: Numbers) -> list[Fit]:
        if len(read) < _SHORTEST_START:
            return []
        alike = self._names[bisect_left(self._names, read[:2]) : bisect_left(self._names, f"{read[:2]}~")]
        longer = [name for name in alike if len(name) > len(read)]
        starts = [name[: len(read)] for name in longer]
        near = process.extract(read, starts, scorer=fuzz.ratio, score_cutoff=78, limit=_MOST_STARTS)
        prices = _alignments(costs, [start for start, _, _ in near]) if near else []
        fits = [Fit(longer[at], cost, len(read)) for (_, _, at), cost in zip(near, prices, strict=True)]
        return sorted(
            (fit for fit in fits if fit.cost < min(min(prices) + 3, len(read))), key=lambda fit: fit.cost
        )


def _alignments(costs: Numbers, names: list[str]) -> list[float]:
    """The cheapest way to lay each name along the strip: Viterbi, with a blank state around each letter."""
    costs = costs.clip(max=_WORST_LETTER)
    stray = costs[:, BLANK].clip(max=_STRAY_LETTER)
    states = np.full((len(names), 2 * max(map(len, names)) + 1), BLANK)
    for row, name in zip(states, names, strict=True):
        row[1 : 2 * len(name) : 2] = [LETTERS.index(letter) for letter in name]
    rows, last = np.arange(len(names)), np.array([2 * len(name) for name in names])
    steps = costs[:, states]
    steps[:, :, 0] = steps[:, rows, last] = stray[:, None]
    no_skip = np.where(states[:, 2:] == states[:, :-2], np.inf, 0)
    best = np.full(states.shape, np.inf)
    best[:, 0] = 0
    for step in steps:
        reached = best.copy()
        np.minimum(reached[:, 1:], best[:, :-1], out=reached[:, 1:])
        np.minimum(reached[:, 2:], best[:, :-2] + no_skip, out=reached[:, 2:])
        best = reached + step
    return [float(cost) for cost in np.minimum(best[rows, last], best[rows, last - 1])]
