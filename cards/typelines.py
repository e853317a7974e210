"""What a type line says, in French or in English."""

import functools
import re
from typing import NamedTuple

from cards import subtypes
from rulebook.french import fold
from rulebook.terms import CardType

_TYPES = {
    **{kind.value: kind.value for kind in CardType},
    **{fold(kind.label): kind.value for kind in CardType},
    "plan": CardType.PLANE.value,
    "summon": CardType.CREATURE.value,
    "invoquer": CardType.CREATURE.value,
}
# A subtype typed alone, as in "Équipement", tells its type.
_IMPLIED = {"Equipment": "artifact", "Vehicle": "artifact", "Aura": "enchantment", "Saga": "enchantment"}
_DIVIDER = re.compile(r"[:—–]| - ")
_FIRST_WORDS = {
    *_TYPES,
    "legendary",
    "basic",
    "snow",
    "enchant",
    "enchanter",
    "interrupt",
    "token",
    "kindred",
}
_LINKS = {"et", "and", "de", "-"}


class TypeLine(NamedTuple):
    types: tuple[str, ...]
    subtypes: tuple[str, ...]
    is_basic: bool
    tail: str  # What follows the dash, as written: on a carte de plan, the plan.


def _halves(line: str) -> tuple[str, str]:
    head, *rest = _DIVIDER.split(line.split("//")[0], maxsplit=1)
    return head, "".join(rest).strip()


@functools.lru_cache(maxsize=4096)
def printed(line: str) -> TypeLine:
    """The front face of a catalogue's English line."""
    head, tail = _halves(line)
    words = fold(head).split()
    types = tuple(dict.fromkeys(_TYPES[word] for word in words if word in _TYPES))
    is_basic = CardType.LAND in types and bool({"basic", "base"} & set(words))
    return TypeLine(types, () if CardType.PLANE in types else tuple(tail.split()), is_basic, tail)


def starts_one(text: str) -> bool:
    """Whether a type line, in either language, may start so, even if it is cut short."""
    word = next(iter(fold(text).split()), "")
    return any(start == word or (len(word) > 3 and start.startswith(word)) for start in _FIRST_WORDS)


def typed(line: str) -> TypeLine:
    """A line that someone typed, with or without its dash."""
    read = printed(line)
    if CardType.PLANE in read.types:
        return read
    head, tail = _halves(line)
    found = tuple(dict.fromkeys(_subtypes(head, keep_unknown=False) + _subtypes(tail, keep_unknown=True)))
    implied = tuple(dict.fromkeys(_IMPLIED[subtype] for subtype in found if subtype in _IMPLIED))
    return read._replace(types=read.types or implied, subtypes=found)


def _subtypes(text: str, keep_unknown: bool) -> list[str]:
    words, found = text.replace(",", " ").split(), []
    while words:
        word = words.pop(0)
        if words and (pair := subtypes.english(f"{word} {words[0]}")):
            found.append(pair)
            words.pop(0)
        elif known := subtypes.english(word):
            found.append(known)
        elif keep_unknown and word.lower() not in _LINKS:
            found.append(word.capitalize())
    return found


SUPERTYPES = {"Legendary": "légendaire", "Basic": "de base", "Snow": "neigeux", "World": "du monde"}


@functools.lru_cache(maxsize=4096)
def in_french(line: str) -> str:
    """The line of a card that was never printed in French. One with an unknown type stays English."""
    if "//" in line:
        return " // ".join(in_french(face.strip()) for face in line.split("//"))
    words, read = _halves(line)[0].split(), printed(line)
    if not read.types or any(word not in SUPERTYPES and word.lower() not in _TYPES for word in words):
        return line
    kinds = "-".join(CardType(kind).label.lower() for kind in reversed(read.types)).capitalize()
    head = " ".join([kinds, *(SUPERTYPES[word] for word in words if word in SUPERTYPES)])
    tail = " et ".join(map(subtypes.french, read.subtypes)) or read.tail
    return f"{head} : {tail}" if tail else head
