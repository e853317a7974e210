"""Turning an uploaded photo into a small, upright picture with no metadata."""

import io
import re
from contextlib import suppress
from typing import Any

from django import forms
from PIL import Image, ImageOps

from tables import waiting
from tables.models import Job

MOST_BYTES = 25 * 1024 * 1024
MOST_PIXELS = 110_000_000
LONGEST_SIDE = 1600
_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
_SIGNATURE = re.compile(rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP|....ftyp(hei|hev|mif|msf)", re.S)
_TOO_MANY_PIXELS = "Cette image est démesurée : 110 millions de pixels au plus."
Image.MAX_IMAGE_PIXELS = MOST_PIXELS


def is_picture(data: bytes) -> bool:
    """By its first bytes, even if the rest is damaged."""
    return bool(_SIGNATURE.match(data))


def normalise(data: bytes, side: int = 1200) -> bytes:
    """WebP that fits a square of that side. Raises ValidationError with the reason."""
    output = io.BytesIO()
    opened(data, side).save(output, "WEBP", quality=85)
    return output.getvalue()


def opened(data: bytes, side: int) -> Image.Image:
    """Upright, without metadata, within a square of that side. Raises ValidationError with the reason."""
    import pi_heif  # Only jobs decode uploads, so a server need not hold it.

    pi_heif.register_heif_opener()
    if len(data) > MOST_BYTES:
        raise forms.ValidationError("Cette image est trop lourde : 25 Mo au plus.")
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as source:
            if source.width * source.height > MOST_PIXELS:
                raise forms.ValidationError(_TOO_MANY_PIXELS)
            source.draft("RGB", tuple(n * side // max(source.size) + 1 for n in source.size))  # type: ignore[arg-type]
            upright = ImageOps.exif_transpose(source).convert(
                "RGBA" if source.has_transparency_data else "RGB"
            )
    except Image.DecompressionBombError as error:
        raise forms.ValidationError(_TOO_MANY_PIXELS) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise forms.ValidationError(
            "Ce fichier n’est pas une image lisible (JPEG, PNG, WebP ou HEIC)."
        ) from error
    upright.thumbnail((side, side), Image.Resampling.LANCZOS)
    upright.info.clear()
    return upright


class PictureField(forms.FileField):
    """Cleans to the bytes of a `Picture`, or None."""

    def __init__(self, *, side: int = 1200, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.side = side
        self.widget.attrs["accept"] = "image/*,.heic,.heif"

    def clean(self, data: Any, initial: Any = None) -> bytes | None:
        upload = super().clean(data, initial)
        if not upload:
            return None
        waiting.long_work(Job.Kind.PICTURE)
        return normalise(upload.read(MOST_BYTES + 1), self.side)


class PictureForm(forms.Form):
    picture = PictureField(side=LONGEST_SIDE, required=False)


def verified(data: bytes) -> bytes:
    """A picture from an exported file. One of ours is kept as it is, so that it loses no quality."""
    with (
        suppress(OSError, ValueError, Image.DecompressionBombError),
        Image.open(io.BytesIO(data), formats=["WEBP"]) as source,
    ):
        if len(data) <= MOST_BYTES and max(source.size) <= LONGEST_SIDE and not source.getexif():
            source.load()
            return data
    return normalise(data, LONGEST_SIDE)
