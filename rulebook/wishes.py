"""Whether a card is what a player said that they seek."""

import functools
import re
from collections.abc import Iterable
from typing import NamedTuple, Protocol

from rulebook import french, lexicon, wares
from rulebook.wares import CardFacts, Ware

AKIN, EXACT = 1, 2
ODDS = (1, 10, 10_000)  # How much sooner a card is drawn, by `match`.
MOST_LINES = 30
_LONGEST = 150
_QUANTITY = re.compile(r"^\d+ ?x? | x ?\d+$")
_ALTERNATIVES = re.compile(r"[,;/]| ou | et (?=une? |des )")
_PURPOSE = re.compile(r" (?:pour|qui|afin|si|pas|sans|contre|avec) .*")


def _stems(text: str) -> frozenset[str]:
    return frozenset(word.rstrip("sx") for word in text.split())


_VAGUE = _stems(
    " ".join(lexicon.FILLERS) + " carte bon bonne meilleur meilleure gros grosse grand grande petit petite "
    "beau belle vrai vraie nouveau nouvel nouvelle autre puissant puissante magique quelque plus mon ma me "
    "et je j cherche veux voudrais aimerais"
)
_COLOURS = {stem: colour for colour, said in lexicon.COLOURS.items() for stem in _stems(said)}
_WARES = {
    "arme": Ware.ARMS,
    "potion": Ware.POTIONS,
    "remede": Ware.POTIONS,
    "technique": Ware.TECHNIQUES,
    "soldat": Ware.SOLDIERS,
    "animal": Ware.ANIMALS,
    "animau": Ware.ANIMALS,
    "familier": Ware.ANIMALS,
    "objet": Ware.OBJECTS,
}


class Facts(CardFacts, Protocol):
    @property
    def colours(self) -> str: ...


class _Sort(NamedTuple):
    """One sort of card: "un dragon rouge", "des sorts de feu"."""

    words: frozenset[str]
    spell: bool


def lines(text: str) -> list[str]:
    """One wish a line."""
    written = (line.strip(" \t-*•[]")[:_LONGEST] for line in text.splitlines())
    return [line for line in written if french.fold(line)][:MOST_LINES]


def spellings(wish: str) -> list[str]:
    """The folded names of the card that a wish would be, likeliest first: a count or an "s" aside."""
    whole = french.fold(wish)
    bare = _QUANTITY.sub("", whole)
    return [whole, bare, bare[:-1] if bare.endswith("s") else f"{bare}s"]


@functools.lru_cache(maxsize=256)
def _read(wishes: tuple[str, ...]) -> tuple[frozenset[str], frozenset[_Sort]]:
    names, sorts = set(), set()
    for wish in wishes:
        for part in (wish, *_ALTERNATIVES.split(wish)):
            names.update(spellings(part))
            stems = _stems(_PURPOSE.sub("", _QUANTITY.sub("", french.fold(part))))
            sorts.add(_Sort(stems - _VAGUE - {""}, "sort" in stems))
    return frozenset(names - {"", "s"}), frozenset(sort for sort in sorts if sort.words)


def is_named(wishes: Iterable[str], card: CardFacts) -> bool:
    """By its French or its English name, or by that of its front face."""
    names, _ = _read(tuple(wishes))
    return bool(names) and any(
        french.fold(name) in names
        for whole in (card.name, card.name_en)
        for name in {whole, whole.partition(" // ")[0]}
    )


def match(wishes: Iterable[str], card: Facts) -> int:
    """EXACT for the very card, AKIN for one whose names, types and colours say all that a wish does, or 0."""
    wishes = tuple(wishes)
    if not wishes:
        return 0
    if is_named(wishes, card):
        return EXACT
    said = _stems(french.fold(f"{card.name} {card.name_en} {card.type_line} {' '.join(card.subtypes)}"))

    def holds(word: str) -> bool:
        if word in _COLOURS:
            return _COLOURS[word] in card.colours
        if word in said or any(kin.rstrip("sx") in said for kin in lexicon.ARTS.get(word, ())):
            return True
        return word in _WARES and wares.is_ware(card, _WARES[word])

    return AKIN * any(
        all(map(holds, sort.words)) and (not sort.spell or wares.is_ware(card, Ware.SPELLS))
        for sort in _read(wishes)[1]
    )
