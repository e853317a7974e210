"""The geometry of the five-point chart, in a square from -100 to 100."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

_RADIUS = 96
_SMALLEST_SCALE = 6
_HUB = 0.08  # A characteristic at 0 keeps a corner.


@dataclass(frozen=True)
class Chart:
    """Each is the `points` of a polygon."""

    base: str
    total: str


def of(bases: Sequence[int], totals: Sequence[int]) -> Chart:
    scale = max(_SMALLEST_SCALE, *totals, *bases)
    return Chart(_polygon(bases, scale), _polygon(totals, scale))


def _polygon(values: Sequence[int], scale: int) -> str:
    corners = []
    for index, value in enumerate(values):
        reach, angle = _RADIUS * (_HUB + (1 - _HUB) * value / scale), index * math.tau / len(values)
        corners.append(f"{reach * math.sin(angle):.1f},{-reach * math.cos(angle):.1f}")
    return " ".join(corners)
