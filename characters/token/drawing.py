"""Drawing a token as a card of 63 × 88 mm at 300 dpi."""

import io
import math
from dataclasses import dataclass

from PIL import Image, ImageColor, ImageDraw, ImageOps

from characters.token import lettering, marks
from characters.token.queries import Ability, Face

DPI = 300
SIZE = (744, 1039)
# Pillow does not smooth shapes, so the card is drawn at twice its size. Lengths below are at that scale.
_WIDTH, _HEIGHT = SIZE[0] * 2, SIZE[1] * 2
_LEFT, _RIGHT = 84, _WIDTH - 84
_PORTRAIT_TOP, _KIND_HEIGHT, _TEXT_BOTTOM = 250, 100, 1836
_TEXT_LEFT = _LEFT + 216
TEXT_WIDTH, MOST_TEXT_HEIGHT = _RIGHT - 96 - _TEXT_LEFT, 1100
_ROW_PADDING, _SHORTEST_ROW = 30, 136
# The portrait gives up height before the text gets small.
_TEXT_ROOMS = ((640, 56), (820, 52), (MOST_TEXT_HEIGHT, 8))

_NIGHT, _GOLD, _CREAM, _PAPER, _SHADED, _FADED = (
    "#121a30",
    "#e2b654",
    "#f6eeda",
    "#fbf5e6",
    "#e6dcc6",
    "#55525a",
)
_TINTS = {"W": "#dcc46c", "U": "#4d94d6", "B": "#80619f", "R": "#dd6240", "G": "#4da35e"}


@dataclass(frozen=True)
class Layout:
    size: int
    lines: list[list[str]]
    heights: list[float]


def lay_out(face: Face) -> Layout:
    """The largest type at which the four abilities fit."""
    for size in range(60, 8, -2):
        lines = [lettering.wrap(each.text, size, TEXT_WIDTH) for each in face.abilities]
        heights = [max(_SHORTEST_ROW, len(text) * size * lettering.LEADING + _ROW_PADDING) for text in lines]
        if any(sum(heights) <= room and size >= smallest for room, smallest in _TEXT_ROOMS):
            break
    spare = max(0, _TEXT_ROOMS[0][0] - sum(heights)) / len(heights)
    return Layout(size, lines, [height + spare for height in heights])


def draw(face: Face, portrait: bytes | None) -> Image.Image:
    layout = lay_out(face)
    text_top = round(_TEXT_BOTTOM - sum(layout.heights))
    wash = _wash(face.colours)
    card = Image.new("RGB", (_WIDTH, _HEIGHT), _NIGHT)
    pen = ImageDraw.Draw(card)
    _frame(card, wash)
    window = (_LEFT, _PORTRAIT_TOP, _RIGHT, text_top - _KIND_HEIGHT)
    card.paste(_picture(face, portrait, wash, (window[2] - window[0], window[3] - window[1])), window[:2])
    pen.rectangle(window, outline=_GOLD, width=4)
    _headings(pen, face, text_top)
    top = float(text_top)
    for ability, lines, height in zip(face.abilities, layout.lines, layout.heights, strict=True):
        _ability(pen, ability, lines, layout.size, top, height)
        top += height
    pen.rectangle((_LEFT, text_top, _RIGHT, _TEXT_BOTTOM), outline=_GOLD, width=4)
    _footer(pen, face)
    return card.reduce(2)


def encode(card: Image.Image, kind: str) -> bytes:
    """As "png" for paper, or "webp" for screens."""
    output = io.BytesIO()
    card.save(output, kind, dpi=(DPI, DPI), compress_level=3, quality=88, method=1)
    return output.getvalue()


def _wash(colours: str) -> Image.Image:
    """The character's colours, blended from left to right."""
    tints = [ImageColor.getrgb(_TINTS[letter]) for letter in colours] or [(156, 151, 140)]
    strip = Image.new("RGB", (len(tints), 1))
    strip.putdata(tints)
    return strip.resize((_WIDTH, 1), Image.Resampling.BILINEAR)


def _frame(card: Image.Image, wash: Image.Image) -> None:
    band = Image.new("1", card.size)
    ImageDraw.Draw(band).rounded_rectangle((36, 36, _WIDTH - 36, _HEIGHT - 36), 44, outline=1, width=26)
    card.paste(wash.resize(card.size, Image.Resampling.NEAREST), mask=band)


def _picture(face: Face, portrait: bytes | None, wash: Image.Image, size: tuple[int, int]) -> Image.Image:
    backdrop = wash.resize(size, Image.Resampling.NEAREST)
    if portrait:
        with Image.open(io.BytesIO(portrait)) as source:
            # Faces sit in the upper part of a photo.
            fitted = ImageOps.fit(source.convert("RGBA"), size, centering=(0.5, 0.3))
        backdrop.paste(fitted, mask=fitted)
        return backdrop
    dusk = Image.radial_gradient("L").resize(size).point(lambda level: min(235, 70 + level))
    backdrop.paste(_NIGHT, mask=dusk)
    _compass(ImageDraw.Draw(backdrop), face.name[:1].upper(), size[0] / 2, size[1] / 2)
    return backdrop


def _compass(pen: ImageDraw.ImageDraw, initial: str, x: float, y: float) -> None:
    radius = y * 0.56
    for ray in range(16):
        angle, reach = ray * math.tau / 16, radius * (1.62, 1.2, 1.36, 1.2)[ray % 4]
        corners = ((angle - 0.1, radius), (angle, reach), (angle + 0.1, radius))
        pen.polygon([(x + far * math.sin(turn), y - far * math.cos(turn)) for turn, far in corners], _GOLD)
    pen.circle((x, y), radius, _NIGHT, _GOLD, 6)
    pen.circle((x, y), radius * 0.9, outline=_GOLD, width=2)
    lettering.fitted(pen, initial, (x, y), radius * 1.4, round(radius * 1.25), _CREAM, "m")


def _headings(pen: ImageDraw.ImageDraw, face: Face, text_top: int) -> None:
    lettering.fitted(pen, face.name, (_LEFT + 24, 158), _RIGHT - _LEFT - 170, 112, _CREAM)
    marks.pip(pen, "0", _RIGHT - 64, 158, 48)
    middle = text_top - _KIND_HEIGHT / 2
    room = _RIGHT - _LEFT - 70 - 78 * len(face.colours)
    lettering.fitted(pen, face.kind, (_LEFT + 24, middle), room, 60, _GOLD)
    for index, colour in enumerate(reversed(face.colours)):
        marks.pip(pen, colour, _RIGHT - 52 - 78 * index, middle, 34)


def _ability(
    pen: ImageDraw.ImageDraw, ability: Ability, lines: list[str], size: int, top: float, height: float
) -> None:
    pen.rectangle((_LEFT, top, _RIGHT, top + height), _SHADED if ability.locked else _PAPER)
    pen.line((_LEFT, top, _RIGHT, top), "#b9a473", 3)
    x, y = _LEFT + 108, top + height / 2
    badge = (x - 80, y - 46, x + 80, y + 46)
    if ability.locked:
        pen.rounded_rectangle(badge, 46, outline=_FADED, width=4)
        marks.padlock(pen, _RIGHT - 52, y, 50, _FADED)
    else:
        pen.rounded_rectangle(badge, 46, _NIGHT, _GOLD, 4)
    lettering.fitted(pen, ability.cost or "?", (x, y), 124, 68, _FADED if ability.locked else _CREAM, "m")
    text_top = y - len(lines) * size * lettering.LEADING / 2
    lettering.write(pen, lines, _TEXT_LEFT, text_top, size, _FADED if ability.locked else marks.INK)


def _footer(pen: ImageDraw.ImageDraw, face: Face) -> None:
    x, y = _RIGHT - 110, 1926
    lettering.fitted(pen, "Jeton d’arpenteur", (_LEFT + 24, y), 700, 54, _GOLD)
    lettering.fitted(pen, "Loyauté", (x - 110, y), 300, 54, _CREAM, "r")
    pen.regular_polygon((x, y, 88), 6, fill=_GOLD)
    pen.regular_polygon((x, y, 78), 6, outline=_NIGHT, width=4)
    lettering.fitted(pen, str(face.loyalty), (x, y), 104, 104, _NIGHT, "m")
