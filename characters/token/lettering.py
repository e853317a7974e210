"""Setting text that holds mana symbols within a width."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from PIL import ImageDraw

from characters.token import marks
from characters.token.fonts import font, has_glyph
from rulebook.french import NBSP

LEADING = 1.14
_PIP = 0.92  # A pip's width, for a size of 1.
_SYMBOL = re.compile(r"\{([^{}]{1,7})\}")
_INVISIBLE = ("Cc", "Cf", "Mn", "Me", "Mc")
_SPACES = re.compile(r"[ \t\r\n]+")


def _drawable(character: str) -> str | None:
    """What the font lacks is spelt another way, a letter without its accent. Invisible marks are dropped."""
    if has_glyph(character):
        return character
    kind = unicodedata.category(character)
    if kind in _INVISIBLE:
        return ""
    parts = unicodedata.normalize("NFKD", character)
    # Only a letter may lose a mark: "≠" is no "=".
    bare = "".join(part for part in parts if kind[0] != "L" or not unicodedata.combining(part))
    return bare if all(map(has_glyph, bare)) else None


def _spaced(text: str) -> str:
    return _SPACES.sub(" ", unicodedata.normalize("NFC", text).replace("\u202f", NBSP))


def lacking(text: str) -> list[str]:
    """The characters that print as a question mark."""
    return [character for character in dict.fromkeys(_spaced(text)) if _drawable(character) is None]


def _plain(text: str) -> str:
    drawn = ("?" if each is None else each for each in map(_drawable, _spaced(text)))
    return _SPACES.sub(" ", "".join(drawn)).strip(" ")


def width(text: str, size: int) -> float:
    pieces = _SYMBOL.split(text)
    return font(size).getlength("".join(pieces[::2])) + len(pieces[1::2]) * size * _PIP


def wrap(text: str, size: int, room: float) -> list[str]:
    lines: list[str] = []
    used, space = 0.0, width(" ", size)
    for word in _words(_plain(text), size, room):
        needed = width(word, size)
        if lines and used + space + needed <= room:
            lines[-1] += f" {word}"
            used += space + needed
        else:
            lines.append(word)
            used = needed
    return lines


def _words(text: str, size: int, room: float) -> Iterator[str]:
    """A word wider than the line is cut, though never inside a symbol."""
    for word in text.split(" "):
        piece = ""
        for unit in re.findall(r"\{[^{}]{1,7}\}|.", word) if width(word, size) > room else [word]:
            if piece and width(piece + unit, size) > room:
                yield piece
                piece = ""
            piece += unit
        yield piece


def write(draw: ImageDraw.ImageDraw, lines: Sequence[str], x: float, top: float, size: int, ink: str) -> None:
    for number, line in enumerate(lines):
        left, baseline = x, top + size * (LEADING * number + 0.86)
        for index, piece in enumerate(_SYMBOL.split(line)):
            if index % 2:
                marks.pip(draw, piece, left + size * _PIP / 2, baseline - size * 0.28, size * 0.43)
                left += size * _PIP
            else:
                draw.text((left, baseline), piece, ink, font(size), anchor="ls")
                left += font(size).getlength(piece)


def fitted(
    draw: ImageDraw.ImageDraw,
    text: str,
    at: tuple[float, float],
    room: float,
    size: int,
    ink: str,
    side: str = "l",
) -> None:
    """One bold line, centred on that height, as large as `size` allows and the room holds."""
    text = _plain(text)
    length = font(size, bold=True).getlength(text)
    if length > room:
        size = max(8, int(size * room / length) - 1)
    draw.text((at[0], at[1] + size * 0.29), text, ink, font(size, bold=True), anchor=f"{side}s")
