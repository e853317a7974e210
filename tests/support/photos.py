"""Photos as a phone takes them: lying on their side, and telling where."""

import io

from PIL import ExifTags, Image

CAMERA = "Appareil de test"


def photo(kind, size=(1600, 1200)):
    """Once upright, it is taller than wide, red above and blue below."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Make] = CAMERA
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (48.0, 51.0, 30.0)
    output = io.BytesIO()
    image.save(output, kind, exif=exif, xmp=CAMERA.encode(), icc_profile=CAMERA.encode())
    return output.getvalue()
