"""What tools write after a card's name: its set, number, finish, categories and comments."""

import re
from dataclasses import replace

from cards.lists.lines import Line, Vocabulary, section_named
from rulebook.french import fold

_NUMBER = r"#?[\w★†-]{0,6}\d[\w★†-]{0,6}(?:/\d+)?"
_LAST = re.compile(
    rf" ?(?:\((?P<round>[^()]*)\)|\[(?P<square>[^\[\]]*)\])(?: ?(?P<number>{_NUMBER}))?$"
    r"| (?:\*[A-Z]{1,5}\*|\^[^^]*\^|<(?P<angle>[^<>]*)>|\{(?P<curly>[^{}]*)\}|(?i:foil))$"
)
_COMMENT = re.compile(r"(?<![)\]]) #(?![^\[]*\])(?![^^]*\^$).*| #(?!\d+\b)(?![^\[]*\])(?![^^]*\^$).*")
_BARS = re.compile(
    r"\+? ?\| ?(\w{2,6})(?: ?\| ?(?:\[([^\]]*)\]|\d*))?(?:\|.*)?$"
)  # Forge: set, then artwork.
_PRINTING = re.compile(rf"(\w{{2,6}})(?:[:# -] ?({_NUMBER}))?")
_HARMLESS = re.compile(
    r"((non ?)?foil|etched|showcase|borderless|extended( art)?|(full|alternate) art|retro( frame)?|promo"
    r"|commander( top)?|nm|lp|mp|hp|fr|en|vf|vo|v \d+| )*"
)
_LONGEST_SET_NAME = 8  # Words.


def peeled(line: Line) -> Line:
    """With the brackets, bars and comments that end its name read as remarks."""
    name, found = line.name, []
    if comment := _COMMENT.search(name):
        name, found = name[: comment.start()], [(comment[0].strip(), "")]
    if bars := _BARS.search(name):
        name, found = name[: bars.start()], [(bars[1], bars[2] or ""), *found]
    while (last := _LAST.search(name)) and last.start():
        words = last["round"] or last["square"] or last["angle"] or last["curly"] or ""
        name, found = name[: last.start()], [(words.strip(), last["number"] or ""), *found]
    for words, number in found:
        line = _with_remark(line, words, number)
    return replace(line, name=name.strip(" ,;") or line.name)


def _with_remark(line: Line, words: str, number: str) -> Line:
    line = replace(line, number=line.number or _plain(number))
    if section := section_named(words):
        return replace(line, section=section)
    if _HARMLESS.fullmatch(fold(words)):
        return line
    if (
        not line.edition
        and not re.fullmatch(r"[xX]?\d+[xX]?", words)
        and (printing := _PRINTING.fullmatch(words))
    ):
        return replace(line, edition=printing[1], number=line.number or _plain(printing[2] or ""))
    return replace(line, remarks=(*line.remarks, words))


def _plain(number: str) -> str:
    return number.lstrip("#").partition("/")[0]


def with_known_set(line: Line, known: Vocabulary) -> Line:
    """A remark that the catalogue knows as a set is the set; "[Ramp]" is a remark, whatever its length."""
    if known.is_set(line.edition) or known.is_set(line.set_name):
        return line
    edition = next((words for words in line.remarks if known.is_set(words)), "")
    if not edition and not (line.verbatim and line.edition.istitle() and line.edition.isalpha()):
        return line
    others = (line.edition, *line.remarks)
    return replace(
        line, edition=edition, remarks=tuple(words for words in others if words not in ("", edition))
    )


def with_bare_set(line: Line, known: Vocabulary) -> Line | None:
    """The other way to read "Choc M21 159" or "Choc - Dominaria", if that ends with a set."""
    words = line.name.split()
    for cut in range(max(len(words) - _LONGEST_SET_NAME, 1), len(words)):
        tail = " ".join(words[cut:]).lstrip("-–—/ ")
        for edition, _, number in ((tail, "", ""), tail.rpartition(" ")):
            if known.is_set(edition) and re.fullmatch(f"({_NUMBER})?", number):
                name = " ".join(words[:cut]).rstrip("-–—,/ ")
                return replace(line, name=name, edition=edition, number=_plain(number))
    return None
