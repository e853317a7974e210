import re
from collections.abc import Iterable
from dataclasses import dataclass

from rulebook import french

_MARKS = re.compile(r"\[\[|\]\]|[*_#>`]")
_BEFORE, _AFTER = 5, 16  # Words.


@dataclass(frozen=True)
class Hit:
    title: str
    url: str = ""
    detail: str = ""
    icon: str = ""
    in_panel: bool = True
    texts: tuple[str, ...] = ()  # Those that this reader may read.


def excerpt(texts: Iterable[str], terms: list[str]) -> str:
    """The words around the first term that these texts hold."""
    for text in texts:
        words = _MARKS.sub("", text).split()
        for at, word in enumerate(words):
            if any(part.startswith(terms[-1]) for part in french.fold(word).split()):
                start, end = max(0, at - _BEFORE), at + _AFTER
                return "…" * bool(start) + " ".join(words[start:end]) + "…" * (end < len(words))
    return ""
