"""The demo's one handout, drawn rather than shipped."""

import io
import math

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
    output = io.BytesIO()
    image.save(output, "PNG", compress_level=1)
    return pictures.normalise(output.getvalue(), _WIDTH // 2)
