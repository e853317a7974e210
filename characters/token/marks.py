"""The small shapes on a token: mana pips like those of static/img/icons.svg, and a padlock."""

import math

from PIL import ImageDraw

from characters.token.fonts import font

INK = "#1b1b24"
PIP_COLOURS = {"W": "#f3e6b0", "U": "#8fc1ea", "B": "#b3a1c4", "R": "#f09a7c", "G": "#93cb98"}
_COLOURLESS = "#cfcac0"
# In a square from -1 to 1.
_OUTLINES = {
    "W": [(0, -1), (0.25, -0.25), (1, 0), (0.25, 0.25), (0, 1), (-0.25, 0.25), (-1, 0), (-0.25, -0.25)],
    "R": [(0, -0.95), (0.88, 0.62), (-0.88, 0.62)],
    "G": [
        (along * 0.72 + side * 0.42 * (1 - along**2), -along * 0.72 + side * 0.42 * (1 - along**2))
        for side in (1, -1)
        for along in (side * step / 8 for step in range(-8, 9))
    ],
}


def pip(draw: ImageDraw.ImageDraw, symbol: str, x: float, y: float, radius: float) -> None:
    """A mana symbol such as "R", "2" or "W/U", around that centre."""
    parts = symbol.upper().split("/")
    fills = [PIP_COLOURS.get(part, _COLOURLESS) for part in parts]
    box = (x - radius, y - radius, x + radius, y + radius)
    draw.ellipse(box, fills[0])
    draw.pieslice(box, -45, 135, fills[-1])
    draw.ellipse(box, outline=INK, width=max(1, round(radius / 14)))
    reach, face = radius * 0.68, "".join(parts)
    if face in _OUTLINES:
        draw.polygon([(x + dx * reach, y + dy * reach) for dx, dy in _OUTLINES[face]], INK)
    if face == "G":
        draw.line(
            (x - reach * 0.7, y + reach * 0.7, x + reach * 0.2, y - reach * 0.2), fills[0], round(radius / 9)
        )
    elif face == "U":
        for offset in (-0.36, 0.36):
            wave = [
                (step / 10, offset - 0.2 * math.sin(math.pi * (step / 10 + 1))) for step in range(-10, 11)
            ]
            points = [(x + dx * reach * 0.9, y + dy * reach) for dx, dy in wave]
            draw.line(points, INK, round(radius / 5), joint="curve")
    elif face == "B":
        draw.circle((x, y), reach * 0.92, INK)
        draw.circle((x + reach * 0.36, y - reach * 0.28), reach * 0.7, fills[0])
    elif face == "C":
        draw.regular_polygon((x, y, reach), 6, 30, outline=INK, width=round(radius / 6))
    elif face not in _OUTLINES:
        size = round(radius * min(1.5, 2.4 / len(face or " ")))
        draw.text((x, y + size * 0.3), face, INK, font(size, bold=True), anchor="ms")


def padlock(draw: ImageDraw.ImageDraw, x: float, y: float, size: float, colour: str) -> None:
    shackle = (x - size * 0.3, y - size * 0.58, x + size * 0.3, y + size * 0.3)
    draw.rounded_rectangle(shackle, size * 0.3, outline=colour, width=round(size / 7))
    draw.rounded_rectangle(
        (x - size * 0.45, y - size * 0.12, x + size * 0.45, y + size * 0.52), size / 9, colour
    )
