"""The plans that one viewer knows of, and the party's route between them."""

import math
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Any
from urllib.parse import urlencode

from django.db.models import Count
from django.urls import reverse

from campaigns.access import Viewer
from characters import access as characters
from characters.models import Copy, Reputation
from characters.queries import knowledge
from rulebook import french
from scenarios.prep import access as prep
from shops import access as shops
from world import access
from world.models import WorldEntry
from world.queries import entries

WIDTH, ROW, MARGIN, PER_ROW, RADIUS = 360, 124, 56, 3, 17
# To a leg's left, or else its right. No bend is another's opposite, so a return never hides the way out.
_BENDS = (0.2, -0.1, 0.35, -0.28, 0.5, -0.42, 0.7, -0.6, 1, -0.85, 1.4, -1.2)
_ALONG = [step / 24 for step in range(1, 24)]


@dataclass(frozen=True)
class Plane:
    name: str
    url: str
    entries: int  # With its shops.
    chapters: list[int]
    x: int = 0
    y: int = 0
    is_current: bool = False

    @property
    def visits(self) -> str:
        numbers = [str(number) for number in self.chapters]
        shown = numbers if len(numbers) <= 3 else [numbers[0], "…", numbers[-1]]
        return f"ch.{french.NBSP}{', '.join(shown)}" if numbers else ""


@dataclass(frozen=True)
class Atlas:
    visited: list[Plane]
    others: list[Plane]
    legs: list[str]  # SVG paths.
    width: int
    height: int


def address(viewer: Viewer, name: str) -> str:
    return f"{reverse('plane', args=[viewer.campaign.pk])}?{urlencode({'nom': name})}"


def atlas(viewer: Viewer) -> Atlas:
    played = list(
        prep.known_scenarios(viewer.seat)
        .exclude(started_at=None)
        .order_by("started_at")
        .values_list("plane", flat=True)
    )
    route = [name for name, _ in groupby(filter(None, played))]
    counts = Counter(dict(access.known(viewer.seat).order_by().values_list("plane").annotate(Count("pk"))))
    counts.update(shops.known_shops(viewer).filter(customer=None).values_list("plane", flat=True))
    names = list(dict.fromkeys(route))
    places = {name: _place(rank, len(names)) for rank, name in enumerate(names)}
    visited = [
        Plane(
            name,
            address(viewer, name),
            counts[name],
            [n for n, each in enumerate(played, 1) if each == name],
            *places[name],
            name == route[-1],
        )
        for name in names
    ]
    others = [
        Plane(name, address(viewer, name), counts[name], [])
        for name in sorted(counts.keys() - places.keys(), key=french.fold)
    ]
    stops = {name: complex(*at) for name, at in places.items()}
    height = ROW * math.ceil(len(names) / PER_ROW) + 10
    legs = [
        _leg(stops[start], stops[end], stops.values(), height)
        for start, end in dict.fromkeys(pairwise(route))
    ]
    return Atlas(visited, others, legs, WIDTH, height)


def _place(rank: int, total: int) -> tuple[int, int]:
    """In the order of first visits, winding down the page."""
    row, column = divmod(rank, PER_ROW)
    column = PER_ROW - 1 - column if row % 2 else column
    return round(WIDTH * (column + 0.5) / min(total, PER_ROW)), MARGIN + row * ROW


def _row(point: complex) -> float:
    """The band that holds one row's discs and labels."""
    return (point.imag - MARGIN + ROW / 3) // ROW


def _leg(start: complex, end: complex, stops: Collection[complex], height: int) -> str:
    """An arc from rim to rim, with the bend that crosses the fewest plans and labels."""
    rows = {row: list(same) for row, same in groupby(stops, _row)}

    def crossings(bend: complex) -> int:
        points = [(1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t**2 * end for t in _ALONG]
        outside = sum(not (0 < point.real < WIDTH and 0 < point.imag < height) for point in points)
        gaps = [
            (point - stop, stop in (start, end)) for point in points for stop in rows.get(_row(point), ())
        ]
        on_discs = sum(abs(gap) < RADIUS + 12 and not is_own for gap, is_own in gaps)
        on_labels = sum(abs(gap.real) < 48 and 24 < gap.imag < 58 for gap, _ in gaps)
        return 4 * (outside + on_discs) + on_labels

    bend = min(((start + end) / 2 - 1j * share * (end - start) for share in _BENDS), key=crossings)
    a, b = (point + (bend - point) / abs(bend - point) * (RADIUS + 5) for point in (start, end))
    return f"M{a.real:.0f} {a.imag:.0f}Q{bend.real:.0f} {bend.imag:.0f} {b.real:.0f} {b.imag:.0f}"


def page(viewer: Viewer, name: str) -> dict[str, Any]:
    found = entries.labels(access.known(viewer.seat).filter(plane=name))
    by_kind = {kind: [one for one in found if one.kind == kind] for kind in WorldEntry.Kind.values}
    return {
        "name": name,
        "places": entries.nested(by_kind["place"]),
        "people": by_kind["npc"],
        "factions": by_kind["faction"],
        "shops": shops.known_shops(viewer).filter(plane=name, customer=None).values("pk", "name", "town"),
        "standings": _standings(viewer, name) if name else [],
    }


def _standings(viewer: Viewer, name: str) -> list[dict[str, Any]]:
    party = list(characters.party(viewer))
    points = dict(
        Reputation.objects.filter(character__in=party, plane=name).values_list("character", "points")
    )
    cards = Counter[Any]()
    for holder, zone, number in (
        Copy.objects.filter(holder__in=party, plane=name)
        .order_by()
        .values_list("holder", "zone")
        .annotate(Count("pk"))
    ):
        cards[holder] += number * knowledge.worth(zone)
    return [
        {
            "name": one.name,
            "reputation": points.get(one.pk, 0),
            "knowledge": knowledge.Row("plane", name, cards[one.pk])
            if characters.sees_belongings(viewer, one)
            else None,
        }
        for one in party
    ]
