"""What a page would fetch, written into it: styles, fonts, icons and pictures."""

import base64
import functools
import io
import re
from collections.abc import Sequence
from pathlib import Path
from uuid import UUID

from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from characters.token import drawing
from characters.token.queries import Face
from tables import pictures
from tables.models import Picture

MOST_PICTURES = 80
_FOR_THE_TOKEN = 150_000
_STATIC: Path = settings.ASSETS_DIR / "static"
_SHEETS = ("core/tokens", "core/elements", "core/layout", "core/components", "sheet", "takeaway")
_FONT = re.compile(r'url\("([^"]+\.woff2)"\)')
_MANA = re.compile(r'<symbol id="mana-(\w)"(.+?)</symbol>')
_PIP = re.compile(
    r'<span class="pip[^"]*" role="img" aria-label="[^"]*"><svg[^>]*><use href="#mana-(\w)"/></svg></span>'
)
_INK = 'color="#1b1b24" stroke="#1b1b24" fill="none" stroke-linecap="round"'
_SIDES = (900, 560, 360, 220)
_LEAST_SHARE = 25_000  # Bytes. Below it, fewer pictures are better than smaller ones.


def _address(data: bytes, kind: str) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


@functools.cache
def sprite() -> str:
    return (_STATIC / "img" / "icons.svg").read_text("utf-8")


@functools.cache
def styles() -> str:
    sheets = [_with_fonts(_STATIC / "css" / f"{name}.css") for name in _SHEETS]
    for letter, shape in _MANA.findall(sprite()):
        drawn = f'<svg xmlns="http://www.w3.org/2000/svg" {_INK}{shape}</svg>'.encode()
        sheets.append(f'.m.{letter} {{ background-image: url("{_address(drawn, "image/svg+xml")}"); }}')
    return "<style>" + "\n".join(sheets) + "</style>"


def _with_fonts(sheet: Path) -> str:
    def font(found: re.Match[str]) -> str:
        return f'url("{_address((sheet.parent / found[1]).read_bytes(), "font/woff2")}")'

    return _FONT.sub(font, sheet.read_text("utf-8"))


def standalone(html: str) -> str:
    """Icons point into the page, and the mana symbols, of which there are thousands, take a few bytes."""
    html = html.replace(f'<use href="{static("img/icons.svg")}#', '<use href="#')
    return re.sub(r"\n\s+", "\n", _PIP.sub(r'<i class="m \1">\1</i>', html))


def _shrunk(data: bytes, share: int) -> str:
    """At the largest side that takes no more bytes than that, or else the smallest."""
    image = pictures.opened(data, _SIDES[0])
    for side in _SIDES:
        image.thumbnail((side, side))
        image.save(output := io.BytesIO(), "WEBP", quality=60, method=2)
        if len(address := _address(output.getvalue(), "image/webp")) <= share:
            break
    return address


def of_character(face: Face) -> dict[str, str]:
    portrait = bytes(Picture.objects.get(pk=face.portrait_id).data) if face.portrait_id else None
    return {
        "portrait": _shrunk(portrait, _LEAST_SHARE) if portrait else "",
        "token": _shrunk(drawing.encode(drawing.draw(face, portrait), "webp"), _FOR_THE_TOKEN),
    }


def plates(ids: Sequence[UUID], room: int) -> dict[UUID, SafeString]:
    """The first of these pictures, as many as fit: the fewer they are, the larger."""
    found: dict[UUID, SafeString] = {}
    wanted = ids[:MOST_PICTURES]
    for rank, pk in enumerate(wanted):
        share = max(_LEAST_SHARE, room // (len(wanted) - rank))
        data = bytes(Picture.objects.get(pk=pk).data)
        html = format_html('<img class="plate" alt="" src="{}">', _shrunk(data, share))
        if len(html) > room:
            break
        found[pk] = html
        room -= len(html)
    return found
