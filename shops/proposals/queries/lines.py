"""A proposal's lines as its page holds them, and what the box lacks for each."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import Any
from uuid import UUID

from cards.models import Printing
from rulebook import prices
from rulebook.house import HouseRules
from shops.proposals.queries import shortfalls
from shops.proposals.queries.pool import Source
from shops.proposals.queries.shortfalls import Shortfall


@dataclass(frozen=True)
class Line:
    key: str
    printing: Printing
    quantity: int
    in_skill: bool = False
    characteristic: str = ""
    rejected: Sequence[UUID] = ()  # The printings that this line has shown, which it does not show again.
    offered: UUID | None = None  # The substitute that it showed.
    shortfall: Shortfall | None = None

    def value(self, rules: HouseRules) -> int:
        return self.quantity * prices.listed(self.printing.price, self.printing.rarity, rules)[0]


Check = Callable[[Sequence[Line]], list[Line]]


def check(owner_id: UUID, source: str, **terms: Any) -> Check:
    """What gives lines their shortfalls, under these `terms` of `shortfalls.of`."""
    return list if source == Source.CATALOGUE else partial(_checked, owner_id, terms)


def _checked(owner_id: UUID, terms: Mapping[str, Any], lines: Sequence[Line]) -> list[Line]:
    offered = {line.printing.pk: line.offered for line in lines if line.offered}
    found = shortfalls.by_pick(shortfalls.of(owner_id, lines, offered=offered, **terms), lines)
    return [replace(line, shortfall=lack) for line, lack in zip(lines, found, strict=True)]


def substituted(lines: Sequence[Line], keys: Collection[str]) -> list[Line]:
    """These checked lines, with their substitutes in. The other copies keep their line."""
    taken = {line.key for line in lines}
    fresh = (key for key in map(str, count(1)) if key not in taken)
    found = []
    for line in lines:
        lack = line.shortfall
        if line.key not in keys or not lack or not lack.substitute:
            found.append(replace(line, offered=lack.substitute.pk if lack and lack.substitute else None))
            continue
        moved = lack.covered
        if moved < line.quantity:
            found.append(replace(line, quantity=line.quantity - moved, offered=None))
        key = next(fresh) if moved < line.quantity else line.key
        rejected = [*line.rejected, line.printing.pk]
        found.append(Line(key, lack.substitute, moved, lack.in_skill, line.characteristic, rejected))
    return found
