"""The demo's handout and its map, drawn rather than shipped."""

import io
import math
from random import Random

from PIL import Image, ImageDraw

from characters.token.fonts import font
from tables import pictures

_PAPER, _INK, _SEA, _RED = "#f1e6cc", "#1f2538", "#9dbdd0", "#a52a22"
_WIDTH, _HEIGHT, _MARGIN = 1800, 1100, 140
_FLOOR = _HEIGHT - _MARGIN
_HOURS = {-6: "18 h", -3: "21 h", 0: "minuit", 3: "3 h", 6: "6 h"}
_CAUSEWAY = 0.5  # Hours on either side of low water during which it is dry.


def _point(hours: float) -> tuple[float, float]:
    """The water, this long after midnight."""
    level = (1 - math.cos(hours / 6 * math.pi)) / 2
    return _MARGIN + (hours + 6) / 12 * (_WIDTH - 2 * _MARGIN), _FLOOR - 110 - level * 520


def tide_table() -> bytes:
    image = Image.new("RGB", (_WIDTH, _HEIGHT), _PAPER)
    pen = ImageDraw.Draw(image)
    pen.rectangle((30, 30, _WIDTH - 30, _HEIGHT - 30), outline=_INK, width=4)
    pen.text((_WIDTH / 2, 170), "Grande marée d’équinoxe", _INK, font(104, bold=True), "mm")
    curve = [_point(tenth / 10) for tenth in range(-60, 61)]
    pen.polygon([*curve, (_WIDTH - _MARGIN, _FLOOR), (_MARGIN, _FLOOR)], _SEA)
    pen.line(curve, _INK, 7, "curve")
    for hours, label in _HOURS.items():
        pen.text((_point(hours)[0], _FLOOR + 50), label, _INK, font(60), "mm")
    for edge in (-_CAUSEWAY, _CAUSEWAY):
        x, y = _point(edge)
        pen.line((x, y - 200, x, _FLOOR), _RED, 5)
    pen.text((_WIDTH / 2, _FLOOR - 370), "La chaussée est à sec", _RED, font(64), "mm")
    return _kept(image)


def harbour() -> bytes:
    image = Image.new("RGB", (_WIDTH, _HEIGHT), _SEA)
    pen = ImageDraw.Draw(image)
    coast = [
        (x, 520 + 150 * math.sin(x / 290 + 2.6) + 28 * math.sin(x / 53)) for x in range(0, _WIDTH + 1, 12)
    ]
    for depth in (110, 55):
        pen.line([(x, y + depth) for x, y in coast], "#b7d0de", 4)
    pen.polygon([(0, 0), *coast, (_WIDTH, 0)], _PAPER)
    pen.line(coast, _INK, 6, "curve")
    rng = Random(1)
    for x, shore in coast[36:112:5]:
        for y in range(round(shore) - 250, round(shore) + 60, 75):
            if rng.random() < 0.7:
                pen.rectangle((x, y, x + rng.randint(30, 46), y + rng.randint(30, 50)), "#d9c49a", _INK, 3)
    pen.line([(1330, 620), (1400, 860), (1180, 930)], _INK, 22, "curve")
    pen.line([(300, 420), (330, 700), (250, 900)], "#8f8166", 12, "curve")
    pen.ellipse((200, 870, 300, 970), _PAPER, _INK, 5)
    pen.rectangle((30, 30, _WIDTH - 30, _HEIGHT - 30), outline=_INK, width=4)
    return _kept(image)


def _kept(image: Image.Image) -> bytes:
    output = io.BytesIO()
    image.save(output, "PNG", compress_level=1)
    return pictures.normalise(output.getvalue(), _WIDTH // 2)
