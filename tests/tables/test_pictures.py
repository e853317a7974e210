import io
import struct
import zlib
from pathlib import Path

import pytest
from django.core.exceptions import ValidationError
from PIL import Image

from tables import pictures
from tests.support.photos import CAMERA, photo
from tests.support.pictures import png

# The same photo as the others, stored because the HEIC library only reads.
HEIC = (Path(__file__).parent / "photos" / "sideways.heic").read_bytes()


def opened(data):
    return Image.open(io.BytesIO(data))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIC"])
def test_a_photo_is_turned_upright_resized_and_stripped(kind):
    original = HEIC if kind == "HEIC" else photo(kind, (160, 120))
    assert CAMERA.encode() in original
    data = pictures.normalise(original, side=80)
    image = opened(data)
    assert (image.format, image.size) == ("WEBP", (60, 80))
    assert image.getpixel((30, 10)) == pytest.approx((255, 0, 0), abs=12)
    assert image.getpixel((30, 70)) == pytest.approx((0, 0, 255), abs=12)
    assert CAMERA.encode() not in data
    assert not {"exif", "xmp", "icc_profile"} & set(image.info)


def test_transparency_is_kept():
    source = io.BytesIO()
    Image.new("LA", (8, 8)).save(source, "PNG")
    assert opened(pictures.normalise(source.getvalue())).getpixel((0, 0))[3] == 0


def claiming_size(side):
    data = png()
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b"%PDF-1.7", "pas une image"),
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "pas une image"),
        (lambda: photo("JPEG")[:2000], "pas une image"),
        (lambda: HEIC[:-60], "pas une image"),
        (lambda: png() + bytes(pictures.MOST_BYTES), "trop lourde"),
        (lambda: claiming_size(11_000), "démesurée"),
        (lambda: claiming_size(60_000), "démesurée"),
    ],
)
def test_what_is_no_usable_picture_is_refused(make, reason):
    with pytest.raises(ValidationError, match=reason):
        pictures.normalise(make())
