"""Several cards on one line, when names may themselves hold commas."""

import re
from collections.abc import Callable, Iterator

from cards.lists import text
from cards.lists.lines import Line
from rulebook.french import fold

_SEPARATOR = re.compile(r"(?<!\d),|,(?!\d{3}\b)|;")
_MOST_PIECES_IN_A_NAME = 4


def pieces(line: Line) -> list[str]:
    if not line.verbatim:
        return []
    return [piece.strip() for piece in _SEPARATOR.split(line.text) if fold(piece) not in ("", "etc")]


def _runs(parts: list[str], start: int, section: str) -> Iterator[tuple[int, Line]]:
    """Each way to read one card from here, longest first, with the index at which it ends."""
    for end in range(min(len(parts), start + _MOST_PIECES_IN_A_NAME), start, -1):
        yield end, text.parse(", ".join(parts[start:end]), section)


def possible_names(line: Line) -> Iterator[str]:
    parts = pieces(line)
    for start in range(len(parts)):
        yield from (run.name for _, run in _runs(parts, start, line.section))


def split(line: Line, known: Callable[[str], bool], resembles: Callable[[str], bool]) -> list[Line]:
    """The cards on a line that is not itself a known name."""
    parts = pieces(line)
    if len(parts) < 2:  # At most a stray comma or an ellipsis follows the name.
        return [text.parse(parts[0], line.section)] if parts and parts[0] != line.text else [line]
    cards, start = [], 0
    while start < len(parts):
        runs = list(_runs(parts, start, line.section))
        found = next((run for run in runs if known(run[1].name)), None)
        if len(runs) > 1 and found in (None, runs[-1]) and _is_misspelt_pair(runs, known, resembles):
            found = runs[-2]
        start, card = found or runs[-1]
        cards.append(card)
    return cards if ";" in line.text or _are_several(cards, known, resembles) else [line]


def _are_several(cards: list[Line], known: Callable[[str], bool], resembles: Callable[[str], bool]) -> bool:
    first, *rest = cards
    if first.counted:
        # "1 Aragorn, the Uniter" is one card, even if the catalogue is too old to know it.
        named = [known(card.name) for card in cards]
        return any(card.counted for card in rest) or all(named) or (len(cards) > 2 and any(named[1:]))
    return len(cards) > 2 or any(known(c.name) for c in cards) or all(resembles(c.name) for c in cards)


def _is_misspelt_pair(
    runs: list[tuple[int, Line]], known: Callable[[str], bool], resembles: Callable[[str], bool]
) -> bool:
    pair = runs[-2][1].name
    return not known(pair.rpartition(", ")[2]) and resembles(pair)
