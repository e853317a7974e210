"""What every reader produces, and the limits that they share."""

import re
import unicodedata
from dataclasses import dataclass, field

from rulebook import french

MAX_BYTES = 16 * 1024 * 1024
MAX_LINES = 60_000
MAX_QUANTITY = 9_999
MAX_NAME = 200
MAX_EXTRA = 60
SIDEBOARD = "sideboard"
BARDA = "barda"  # Written as a section of its own, and read back as part of the sideboard.
EXTRAS = ("place", "price", "plane", "hidden")
HIDDEN = {"hidden": "oui"}  # The extra of a shop's hidden stock.

_QUANTITY = re.compile(r"[x×]?([0-9]{1,9})(?:[.,]0{1,2})?(?:[x×]|ex\.?|exemplaires?|cartes?|pcs?)?", re.I)
_THOUSANDS = re.compile(r"(?<=^[1-9])[.,'](?=(?!000)[0-9]{3}$)")  # "4.000" may be four.
_SIDE = {"sideboard", "side", "sb", "reserve", "maybeboard", "maybe", "considering", "outside"}
_SIDE |= {"companion", "companions", "compagnon", "side board", "maybe board", "scratchpad", BARDA}
_SIDE |= {"acquireboard", "wishboard", "wishlist", "peut etre", "side deck", "nodeck"}
_TOKENS = {"token", "tokens", "jeton", "jetons", "tokens extras"}


class Unreadable(Exception):
    """The whole list is refused, for this French reason."""


@dataclass(frozen=True, slots=True)
class Line:
    """One card line as written, before the catalogue is asked."""

    text: str
    name: str
    quantity: int = 1
    edition: str = ""  # A set's code or name.
    set_name: str = ""
    number: str = ""
    printing_id: str = ""
    section: str = ""
    extra: dict[str, str] = field(default_factory=dict)
    problem: str = ""  # Why someone must look at this line even if its name is known.
    verbatim: str = ""  # Free text: all that follows the quantity, in case "(Used)" is part of the name.
    counted: bool = False  # Free text: whether a quantity was written.
    other_name: str = ""  # A spreadsheet's second name column.
    remarks: tuple[str, ...] = ()  # What else followed the name. The catalogue may know one as a set.


class Vocabulary:
    """What a reader may ask the catalogue. This one knows nothing."""

    def are_cards(self, texts: list[str]) -> list[bool]:
        return [False] * len(texts)

    def is_set(self, text: str) -> bool:
        return False


@dataclass
class Reading:
    lines: list[Line] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # What was set aside or assumed, in French.

    def add(self, line: Line) -> None:
        if len(self.lines) >= MAX_LINES:
            raise too_long()
        self.lines.append(line)

    def mention(self, what: str, texts: list[str]) -> None:
        if texts:
            shown = ", ".join(f"« {text[:60]} »" for text in texts[:3])
            more = f"… ({french.number(len(texts))} en tout)" if len(texts) > 3 else "."
            self.notes.append(f"{what} : {shown}{more}")


def too_long() -> Unreadable:
    return Unreadable(f"Cette liste dépasse {french.number(MAX_LINES)} lignes : coupe-la en plusieurs.")


def too_big() -> Unreadable:
    return Unreadable(f"Cette liste dépasse {MAX_BYTES >> 20} Mo : coupe-la en plusieurs.")


def tidy(text: str) -> str:
    return " ".join(text.split())


def digits(text: str) -> str:
    """A number as typed, in plain digits and without spaces."""
    return "".join(unicodedata.normalize("NFKC", text).split())


def is_quantity(text: str) -> bool:
    return bool(_QUANTITY.fullmatch(_THOUSANDS.sub("", digits(text))))


def read_quantity(text: str) -> tuple[int, str]:
    """The quantity and no problem, or 1 and the problem."""
    found = _QUANTITY.fullmatch(_THOUSANDS.sub("", digits(text)))
    if not found:
        return 1, f"Quantité illisible : « {text[:20]} »."
    if int(found[1]) > MAX_QUANTITY:
        return 1, f"Quantité trop grande : « {text[:20]} » ({french.number(MAX_QUANTITY)} au plus)."
    return int(found[1]), ""


def section_named(words: str) -> str:
    """Also among Archidekt's "Maybeboard{noDeck},Removal"."""
    return SIDEBOARD if any(french.fold(word) in _SIDE for word in re.split("[,{}]", words)) else ""


def names_tokens(word: str) -> bool:
    return french.fold(word) in _TOKENS
