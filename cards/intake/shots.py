"""What the widget is told of a photo. Needs the `photos` extra."""

import io
import math

import orjson
from PIL import Image

from cards import subsets
from cards.access import scope_for_mj
from cards.intake import queries
from cards.intake.access import scope_at
from cards.lists import matching
from cards.models import Shot
from cards.photos import reading
from cards.photos.strips import Strip
from rulebook import french

_PREVIEW_SIDE = 2400  # A title's strip stays legible.


def read(shot: Shot) -> tuple[bytes, queries.Json]:
    """Its preview, and its rows with where each is. Raises `Unreadable`."""
    camera = shot.camera
    scope = scope_at(camera.seat) if camera.seat else scope_for_mj(camera.owner)
    at_hand = subsets.at_hand(camera.owner, camera.seat)
    photo = reading.read(bytes(shot.upload or b""), scope, camera.plane, at_hand)
    picture = Image.fromarray(photo.pixels[..., ::-1])
    size = picture.size
    picture.thumbnail((_PREVIEW_SIDE, _PREVIEW_SIDE))
    picture.save(preview := io.BytesIO(), "JPEG", quality=75)
    matches = [match for match, _ in photo.found]
    told = {
        "size": size,
        "rows": [queries.line(match) for match in matches],
        "strips": [_place(strip) for strip in (*(strip for _, strip in photo.found), *photo.unread)],
        "notes": [french.typeset(note) for note in photo.notes],
        "summary": french.typeset(f"Photo lue, {matching.summary(matches)}"),
    }
    return preview.getvalue(), orjson.loads(orjson.dumps(told))


def _place(strip: Strip) -> list[int]:
    return [round(n) for n in (strip.x, strip.y, strip.length, strip.height, math.degrees(strip.angle))]
