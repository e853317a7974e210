import functools

from django.conf import settings
from PIL import ImageFont


@functools.lru_cache(maxsize=128)
def font(size: int, bold: bool = False) -> ImageFont.FreeTypeFont:
    """The basic layout engine is the one that every build of Pillow has, so a token looks the same on all."""
    name = "Alegreya-Bold.ttf" if bold else "Alegreya-Regular.ttf"
    path = settings.ASSETS_DIR / "static" / "vendor" / "alegreya" / name
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@functools.lru_cache(maxsize=1024)
def has_glyph(character: str) -> bool:
    """A font draws the same box for every character that it lacks, such as an emoji."""
    return bytes(font(24).getmask(character)) != bytes(font(24).getmask("\uffff"))
