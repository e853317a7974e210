"""Where the lines of text are in a picture."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

import cv2
import numpy as np

from cards.photos import networks
from cards.photos.networks import GRAIN, STRIP_HEIGHT, Pixels

_TILE = 832  # The finder takes 270 MB a megapixel.
_OVERLAP = 64
_CORE = 0.15
_LINE = 0.3
_MARGIN = 1.5  # The finder marks a line's core: this gives it its margins back.
_WIDEST = 1200


@dataclass(frozen=True)
class Strip:
    """A rectangle around a line of text, which is read along `angle`, in radians."""

    x: float
    y: float
    length: float
    height: float
    angle: float

    def flipped(self) -> "Strip":
        return replace(self, angle=self.angle + math.pi)

    def turned(self, width: int) -> "Strip":
        """Where it is once a picture of that width has made a quarter turn to the left."""
        return replace(self, x=self.y, y=width - self.x, angle=self.angle - math.pi / 2)

    @property
    def quarter(self) -> int:
        """How many quarter turns to the left would put it upright."""
        return round(self.angle / (math.pi / 2)) % 4

    def grown(self, before: float = 0, after: float = 0, around: float = 0) -> "Strip":
        """Longer at either end, and taller, by so many heights."""
        x, y = self.point((after - before) * self.height / 2, 0)
        return Strip(
            x, y, self.length + (before + after) * self.height, self.height * (1 + around), self.angle
        )

    def point(self, along: float, down: float) -> tuple[float, float]:
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return self.x + along * cos - down * sin, self.y + along * sin + down * cos

    def offset(self, other: "Strip") -> tuple[float, float]:
        """Where the other's centre is from this one's: along the text, and down."""
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        x, y = other.x - self.x, other.y - self.y
        return x * cos + y * sin, y * cos - x * sin

    def corners(self) -> list[tuple[float, float]]:
        sides = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        return [self.point(along * self.length / 2, down * self.height / 2) for along, down in sides]

    def is_parallel(self, other: "Strip") -> bool:
        return abs(math.sin(self.angle - other.angle)) < 0.25

    def drop_to(self, other: "Strip") -> float:
        """How far below this one the other is, or infinity if they are not in one column."""
        along, down = self.offset(other)
        shared = (self.length + other.length) / 2 - abs(along)
        return down if self.is_parallel(other) and shared > 0.4 * min(self.length, other.length) else math.inf

    def cut(self, pixels: Pixels, stretch: float = 1) -> Pixels:
        """Level, and as high as the speller wants."""
        size = max(round(self.length), 2), max(round(self.height), 2)
        corners = np.array(self.corners()[:3], np.float32)
        level = cv2.getAffineTransform(corners, np.array([(0, 0), (size[0], 0), size], np.float32))
        strip = cv2.warpAffine(pixels, level, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
        width = round(stretch * STRIP_HEIGHT * self.length / self.height)
        return resized(np.asarray(strip), min(max(width, 32), _WIDEST), STRIP_HEIGHT)


def resized(pixels: Pixels, width: int, height: int) -> Pixels:
    way = cv2.INTER_AREA if width < pixels.shape[1] and height < pixels.shape[0] else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(pixels, (width, height), interpolation=way))


def find(pixels: Pixels, scale: float, stretch: float = 1) -> list[Strip]:
    """The lines that show at that scale, each read rightwards or downwards. `stretch` also sharpens."""
    sides = pixels.shape[0] * stretch, pixels.shape[1]
    height, width = (max(round(side * scale / GRAIN), 1) * GRAIN for side in sides)
    small = resized(pixels, width, height)
    if stretch > 1:
        soft = cv2.GaussianBlur(small, (0, 0), 2.5, sigmaY=2.5 * stretch)
        small = np.asarray(cv2.addWeighted(small, 2, soft, -1, 0))
    odds = np.zeros((height, width), np.float32)
    tiles = list(product(_spans(height), _spans(width)))
    results = networks.WORKERS.map(lambda tile: networks.text_odds(small[tile]), tiles)
    for (rows, columns), result in zip(tiles, results, strict=True):
        # Each tile takes over from the one before in the middle of what they share.
        top, left = (_OVERLAP // 2 if span.start else 0 for span in (rows, columns))
        odds[rows, columns][top:, left:] = result[top:, left:]
    back = np.array([pixels.shape[1] / width, pixels.shape[0] / height], np.float32)
    strips = []
    for contour in cv2.findContours(
        (odds > _CORE).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE
    )[0]:
        x, y, w, h = cv2.boundingRect(contour)
        patch = odds[y : y + h, x : x + w]
        if max(w, h) > 5 and min(w, h) > 2 and patch[patch > _CORE].mean() > _LINE:
            strips.append(
                _around(*cv2.minAreaRect((contour + 0.5).astype(np.float32) * back), float(back.min()))
            )
    return strips


def _spans(side: int) -> list[slice]:
    count = max(math.ceil((side - _OVERLAP) / (_TILE - _OVERLAP)), 1)
    step = math.ceil((side - _OVERLAP) / count / GRAIN) * GRAIN
    return [slice(index * step, min((index + 1) * step + _OVERLAP, side)) for index in range(count)]


def _around(centre: Sequence[float], size: Sequence[float], degrees: float, pixel: float) -> Strip:
    length, height = max(size) + pixel, min(size) + pixel
    degrees += 90 * (size[0] < size[1])
    margin = _MARGIN * length * height / (length + height)
    return Strip(
        centre[0], centre[1], length + margin, height + margin, math.radians((degrees + 45) % 180 - 45)
    )
