"""French typography and folding, shared by every sentence the rules and the screens produce."""

import re
import unicodedata
from collections.abc import Iterable

NBSP = "\u00a0"
MINUS = "−"
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
_ACCENTS = re.compile("[\u0300-\u036f]")
_NOT_A_WORD = re.compile(r"[\W_ʼ]+")
_VOWEL_SOUND = re.compile("[aeiou]|y(?![aeiou])")
_SPACED_MARK = re.compile(r" ([:;!?»%])|(«) ")


def number(value: int) -> str:
    return f"{value:,}".replace(",", NBSP).replace("-", MINUS)


def signed(value: int) -> str:
    return f"+{number(value)}" if value > 0 else number(value)


def gold(value: int) -> str:
    return f"{number(value)}{NBSP}PO"


def count(value: int, singular: str, plural: str = "") -> str:
    """`count(2, "carte")` is "2 cartes". Zero takes the singular, as French does."""
    return f"{number(value)}{NBSP}{singular if abs(value) < 2 else plural or singular + 's'}"


def listing(items: Iterable[str], last: str = "et") -> str:
    *head, tail = list(items) or [""]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def of(name: str) -> str:
    """`of("Ysolde")` is "d’Ysolde"; `of("Brann")` is "de Brann". Before a vowel, Y is a consonant."""
    return f"d’{name}" if _VOWEL_SOUND.match(fold(name)) else f"de {name}"


def typeset(text: str) -> str:
    """Make the spaces around double punctuation and guillemets non-breaking."""
    return _SPACED_MARK.sub(lambda mark: f"{NBSP}{mark[1]}" if mark[1] else f"«{NBSP}", text)


def fold(text: str) -> str:
    """A key blind to case, accents, ligatures and punctuation."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold())).translate(_LIGATURES)
    return _NOT_A_WORD.sub(" ", plain).strip()
