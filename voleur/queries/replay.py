"""One step of a finished round, laid out for an SVG whose centre is (0, 0)."""

import cmath
import math
import unicodedata
from dataclasses import dataclass

from rulebook import french
from rulebook.voleur import hunt
from rulebook.voleur.identities import IDENTITIES, Identity
from voleur.queries.state import State

_RING = 128
_MOST_UPRIGHT_NAMES = 6  # Beyond, names radiate from the ring.
_LABEL_LETTERS = 10
_LABEL_WIDTH = 12.5  # In ordinary small letters: the room between a seat and the picture's edge.


@dataclass(frozen=True)
class Node:
    name: str
    label: str
    birth: Identity
    place: str  # SVG transforms.
    label_place: str
    anchor: str
    status: str  # alive, fallen (at this step) or out.
    is_voleur: bool
    identities: list[Identity]
    hunts: str


@dataclass(frozen=True)
class Arrow:
    path: str
    tip: str
    kind: str  # The hunter's colour, or "kill".


@dataclass(frozen=True)
class Frame:
    number: int
    last: int
    caption: str
    nodes: list[Node]
    arrows: list[Arrow]

    @property
    def crowded(self) -> bool:
        return len(self.nodes) > _MOST_UPRIGHT_NAMES


def frame(state: State, number: int) -> Frame:
    step = state.steps[number]
    hands, count = step.hands, len(state.players)
    holders = hunt.holders(hands)
    radius = min(24.0, _RING * math.sin(math.pi / count) * 0.78)
    spots = [cmath.rect(_RING, math.tau * index / count - math.pi / 2) for index in range(count)]
    labels = short_names([state.name(index) for index in range(count)])
    nodes, arrows = [], []
    for index, spot in enumerate(spots):
        hand = hands.get(index, hunt.Hand((), ()))
        prey = sorted({holders[target] for target in hand.targets} - {index})
        arrows += [_arrow(spot, spots[other], radius, IDENTITIES[index].colour) for other in prey]
        label_place, anchor = _label(spot, radius, upright=count <= _MOST_UPRIGHT_NAMES)
        nodes.append(
            Node(
                name=state.name(index),
                label=labels[index],
                birth=IDENTITIES[index],
                place=f"translate({_point(spot)}) scale({radius / 24:.2f})",
                label_place=label_place,
                anchor=anchor,
                status="alive" if index in hands else "fallen" if index in step.deaths else "out",
                is_voleur=hand.is_voleur and not hunt.is_over(hands),
                identities=[IDENTITIES[identity] for identity in hand.identities],
                hunts=french.listing(map(state.name, prey)),
            )
        )
    for victim, killer in step.deaths.items():
        if killer is not None and killer != victim:
            arrows.append(_arrow(spots[killer], spots[victim], radius, "kill"))
    caption = state.tell(step.deaths) if number else "Les Cibles sont distribuées."
    return Frame(number, len(state.steps) - 1, caption, nodes, arrows)


def short_names(names: list[str]) -> list[str]:
    """Names that would be cut alike keep their end instead, and failing that their seat's number."""

    def cut(name: str, tail: str = "") -> str:
        shorter = (f"{name[:kept].rstrip()}…{tail}" for kept in range(_LABEL_LETTERS - 1 - len(tail), 0, -1))
        return next(filter(_fits, [name, *shorter]), f"…{tail}")

    labels = [cut(name) for name in names]
    for tails in ([name[-4:].strip() for name in names], [str(seat) for seat in range(1, len(names) + 1)]):
        labels = [
            label if labels.count(label) == 1 else cut(name, tail)
            for label, name, tail in zip(labels, names, tails, strict=True)
        ]
    return labels


def _fits(label: str) -> bool:
    def width(letter: str) -> float:
        if letter in "MWmwÆŒæœ@" or unicodedata.east_asian_width(letter) == "W":
            return 2.1
        return 1.4 if letter.isupper() or letter == "…" else 1

    return len(label) <= _LABEL_LETTERS and sum(map(width, label)) <= _LABEL_WIDTH


def _point(spot: complex) -> str:
    return f"{spot.real:.1f} {spot.imag:.1f}"


def _label(spot: complex, radius: float, *, upright: bool) -> tuple[str, str]:
    if upright:
        return f"translate({_point(spot + (radius + 17) * (1j if spot.imag > 1 else -1j))})", "middle"
    left = spot.real < -1
    angle = math.degrees(cmath.phase(spot)) + 180 * left
    return (
        f"translate({_point(spot * (1 + (radius + 7) / _RING))}) rotate({angle:.0f})",
        "end" if left else "start",
    )


def _arrow(origin: complex, goal: complex, radius: float, kind: str) -> Arrow:
    # Drawn toward the centre, and to one side so that two players who hunt each other get two curves.
    bend = (origin + goal) * 0.27 + (goal - origin) * 0.1j
    start, end = (spot + (bend - spot) / abs(bend - spot) * (radius + 6) for spot in (origin, goal))
    tip = f"translate({_point(end)}) rotate({math.degrees(cmath.phase(end - bend)):.0f})"
    return Arrow(
        f"M{_point(start)}Q{_point(bend)} {_point(end)}", f"{tip} scale({max(radius / 24, 0.6):.2f})", kind
    )
