"""Paying a mana cost, and choosing the sources that cost their owner least."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

ANY = "WUBRGC"

_SYMBOL = re.compile(r"\{([^{}]+)\}")
_GRANTED = re.compile(r'"[^"]*"|“[^”]*”|«[^»]*»')  # An ability in quotes is another permanent's.
_TREASURE = re.compile(r"\b(?:treasure|gold|powerstone|trésor)\b", re.IGNORECASE)
_ADDS = re.compile(r"\b(?:adds?|ajoutez?) (?=[^.]*(?:mana|\{))[^.]*", re.IGNORECASE)
_ACTIVATED = re.compile(":.*")
_TAPS_FOR_SEVERAL = re.compile(r"^\{T\}(?:, Sacrifice [^:]*)?: Add ((?:\{[WUBRGC]\}){2,})\.", re.MULTILINE)


@dataclass(frozen=True)
class Bill:
    """One way to read a cost. Each pip lists the kinds of mana that pay it."""

    pips: tuple[str, ...]
    generic: int

    @property
    def size(self) -> int:
        return len(self.pips) + self.generic


@dataclass(frozen=True)
class Source:
    """A card that makes mana. Each unit lists the kinds that this one mana may be."""

    units: tuple[str, ...]
    reluctance: int = 1  # How much it hurts to use it.


def units(produces: str, english_text: str = "") -> tuple[str, ...]:
    """One mana of any kind that the card makes, unless its text plainly taps it for several."""
    if several := _TAPS_FOR_SEVERAL.search(english_text):
        fixed = tuple(_SYMBOL.findall(several[1]))
        if set(fixed) == set(produces):
            return fixed
    return (produces,) if produces else ()


def own_kinds(types: Collection[str], produces: str, text: str) -> str:
    """The kinds of mana that a land or a permanent makes itself: not through a Treasure or another token."""
    if {"instant", "sorcery"} & set(types):
        return ""
    own = _GRANTED.sub("", text)
    if "land" in types:
        if not _TREASURE.search(text) and (own == text or not _ADDS.search(own)):
            return produces  # What it has in quotes is its own.
    elif own == text and not _ADDS.search(text) and not _TREASURE.search(text):
        return produces
    else:
        own = "\n".join(_ACTIVATED.findall(own))  # Mana that comes with an event is not there on demand.
    clauses = " ".join(_ADDS.findall(own))
    named = "".join(kind for kind in produces if f"{{{kind}}}" in clauses)
    return produces if re.search("mana", clauses) else named


def has_x(cost: str) -> bool:
    return "{X}" in cost.upper()


def bills(cost: str, x: int = 0) -> list[Bill]:
    """The ways to pay a cost: several with `{2/W}`. Phyrexian mana takes its colour, snow mana any."""
    readings = {Bill((), 0)}
    for symbol in _SYMBOL.findall(cost.upper()):
        parts = symbol.split("/")
        kinds = "".join(kind for kind in ANY if kind in parts)
        options = [Bill((kinds,), 0)] if kinds else []
        options += [Bill((), int(part)) for part in parts if part.isdecimal()]
        options = options or [Bill((), x if symbol in ("X", "Y", "Z") else 1)]
        readings = {
            Bill(tuple(sorted(so_far.pips + option.pips)), so_far.generic + option.generic)
            for so_far, option in product(readings, options)
        }
    return sorted(readings, key=lambda bill: (bill.size, bill.pips))


class _Payment:
    """Mana assigned to a bill, one unit at a time, moving earlier units when that makes room."""

    def __init__(self, bill: Bill) -> None:
        self.bill = bill
        self.paying: dict[int, str] = {}  # By index of the pip.
        self.spare = 0

    @property
    def complete(self) -> bool:
        return len(self.paying) + self.spare == self.bill.size

    def add(self, unit: str) -> bool:
        """Whether this unit brings the payment closer."""
        if self._place(unit, set()):
            return True
        if self.spare < self.bill.generic:
            self.spare += 1
            return True
        return False

    def _place(self, unit: str, tried: set[int]) -> bool:
        for index, pip in enumerate(self.bill.pips):
            if index not in tried and any(kind in pip for kind in unit):
                tried.add(index)
                if index not in self.paying or self._place(self.paying[index], tried):
                    self.paying[index] = unit
                    return True
        return False


def pays(cost: str, sources: Sequence[Source], x: int = 0) -> bool:
    for bill in bills(cost, x):
        payment = _Payment(bill)
        for source in sources:
            for unit in source.units:
                payment.add(unit)
            if payment.complete:
                break
        if payment.complete:
            return True
    return False


def wasteful(cost: str, sources: Sequence[Source], x: int = 0) -> bool:
    """Whether the cost would still be paid with one of these sources fewer."""
    first_of_each = {source.units: index for index, source in enumerate(sources)}.values()
    return any(pays(cost, [*sources[:index], *sources[index + 1 :]], x) for index in first_of_each)


def propose(cost: str, sources: Sequence[Source], x: int = 0) -> list[int] | None:
    """The indices of the sources that pay with the least reluctance, or None. Earlier ones win ties.

    Sources of one mana form a matroid, so taking the cheapest that helps is optimal. The few that make
    several are tried in every useful number.
    """
    ranked = sorted(range(len(sources)), key=lambda index: sources[index].reluctance)
    singles = [index for index in ranked if len(sources[index].units) == 1]
    several: dict[tuple[str, ...], list[int]] = {}
    for index in ranked:
        if len(sources[index].units) > 1:
            several.setdefault(sources[index].units, []).append(index)
    found = []
    for bill in bills(cost, x):
        for chosen in _selections(list(several.values()), bill.size):
            payment = _Payment(bill)
            for unit in (unit for index in chosen for unit in sources[index].units):
                payment.add(unit)
            used = [i for i in singles if not payment.complete and payment.add(sources[i].units[0])]
            if payment.complete:
                found.append(sorted(chosen + used))
    return min(found, key=lambda used: (sum(sources[i].reluctance for i in used), len(used)), default=None)


def _selections(groups: list[list[int]], most: int) -> Iterator[list[int]]:
    """The first few of each group, `most` in all."""
    if not groups:
        yield []
        return
    for number in range(min(most, len(groups[0])) + 1):
        for rest in _selections(groups[1:], most - number):
            yield groups[0][:number] + rest
