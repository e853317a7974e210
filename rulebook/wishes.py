"""Whether a card is what a player said that they seek."""

import functools
from collections.abc import Iterable

from rulebook import french, lexicon
from rulebook.wares import CardFacts

ODDS = (1, 10, 10_000)  # How much sooner a card is drawn, by `match`.
_VAGUE = lexicon.FILLERS | {
    "carte",
    "cartes",
    "bon",
    "bonne",
    "pour",
    "mon",
    "ma",
    "et",
    "ou",
    "je",
    "cherche",
}


def lines(text: str) -> list[str]:
    """One wish a line."""
    return [line.strip(" \t-*•[]") for line in text.splitlines() if french.fold(line)]


@functools.lru_cache(maxsize=1024)
def _read(wish: str) -> tuple[str, frozenset[str]]:
    key = french.fold(wish)
    return key, frozenset(
        word.rstrip("sx") for word in key.split() if word not in _VAGUE and not word.isdigit()
    )


def match(wishes: Iterable[str], card: CardFacts) -> int:
    """2 for the very card, 1 for one whose name or type says all that a wish does, else 0."""
    wanted = list(map(_read, wishes))
    if not wanted:
        return 0
    names = (french.fold(card.name), french.fold(card.name_en))
    if any(key in names for key, _ in wanted):
        return 2
    said = {word.rstrip("sx") for word in f"{' '.join(names)} {french.fold(card.type_line)}".split()}
    return int(any(words and words <= said for _, words in wanted))
