"""Pictures of invented cards, laid in overlapping columns as on a table."""

import io

from PIL import Image, ImageDraw

from characters.token.fonts import font
from tests.support.cards import make_card

NAMES = [
    "Éclaireur des dunes", "Épée flamboyante", "Œil de l’orage", "Chorale des anges", "Héron des toits",
    "Taupe de cendre", "Lancière de l’aube", "Veneur du gué", "Pluie de braises", "Vol", "Cor de guerre",
]  # fmt: skip
WIDTH, HEIGHT, STEP = 440, 610, 105


def catalogue():
    return {name: make_card(name, name_en=f"English {index}") for index, name in enumerate(NAMES)}


def card(name):
    """Its rules text names the card itself, and has a keyword that is another card's name."""
    image = Image.new("RGB", (WIDTH, HEIGHT), "#111")
    draw = ImageDraw.Draw(image)
    for top, bottom, colour in (
        (20, 66, "#ddd5c0"),
        (72, 330, "#4a6a58"),
        (336, 376, "#ddd5c0"),
        (382, 575, "#eee"),
    ):
        draw.rectangle((20, top, WIDTH - 20, bottom), colour)
    draw.text((30, 24), name, "black", font(29, bold=True))
    draw.text((WIDTH - 52, 24), "2", "black", font(29, bold=True))
    draw.text((30, 340), "Créature : humain", "black", font(25, bold=True))
    for row, words in enumerate(["Vol", "À chaque fois que", name, "attaque, piochez une carte."]):
        draw.text((30, 388 + 27 * row), words, "black", font(25))
    return image


def pile(*columns):
    image = Image.new("RGB", (200 + 520 * len(columns), 1500), "#5b3b2a")
    for x, names in enumerate(columns):
        for y, name in enumerate(names):
            tilted = (
                card(name).convert("RGBA").rotate((x + 2 * y) % 5 - 2, Image.Resampling.BICUBIC, expand=True)
            )
            image.paste(tilted, (100 + 520 * x, 80 + STEP * y), tilted)
    return image


def saved(image, kind="JPEG"):
    image.save(output := io.BytesIO(), kind)
    return output.getvalue()


def upload(image, name="pile.jpg"):
    return {"name": name, "mimeType": "image/jpeg", "buffer": saved(image)}
