"""Names in a plot's sentences: `{inn}`, `{inn:à}`, `{inn:de}`, `{villain:que}`, and with `C` a capital."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from rulebook import french

_ARTICLE = re.compile(r"(?:les?|la) |l’")
_CONTRACTED = {"à le ": "au ", "à les ": "aux ", "de le ": "du ", "de les ": "des "}
_SPECS = [f"{preposition}{capital}" for preposition in ("à", "de", "que", "") for capital in ("", "C")]


@dataclass(frozen=True)
class Name:
    written: str  # With its article, if it takes one: « le Hamac ».
    linked: bool = False  # An entry of the world bears it.

    @property
    def article(self) -> str:
        return found[0] if (found := _ARTICLE.match(self.written)) else ""

    @property
    def bare(self) -> str:
        return self.written.removeprefix(self.article)

    def __format__(self, spec: str) -> str:
        preposition = spec.removesuffix("C")
        lead = f"{preposition} {self.article}".lstrip()
        if preposition in ("de", "que") and not self.article and french.of(self.bare).startswith("d’"):
            lead = f"{preposition[:-1]}’"
        lead = _CONTRACTED.get(lead, lead)
        can_link = self.linked and not re.search(r"[\[\]]", self.bare)
        text = lead + (f"[[{self.bare}]]" if can_link else self.bare)
        return text[:1].upper() + text[1:] if spec.endswith("C") else text


def told(text: str, names: Mapping[str, object]) -> str:
    return french.typeset(text.format_map(names))


def plain(text: str) -> str:
    """For a title, which has no links."""
    return text.replace("[[", "").replace("]]", "")


def renamed(text: str, old: Name, new: Name) -> str:
    """For a text that the MJ has rewritten, and that therefore cannot be told again."""
    forms: dict[str, str] = {}
    for spec in _SPECS:
        before, after = format(old, spec), format(new, spec)
        forms |= {before: after, plain(before): plain(after)}
    forms |= {f"[[{old.bare}]]": f"[[{new.bare}]]"} if old.linked else {}
    either = "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{either})(?!\w)", lambda found: forms[found[0]], text)
