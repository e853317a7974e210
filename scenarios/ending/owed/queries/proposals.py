"""Cards that would settle a debt."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from cards.picks import Pick
from characters.models import Copy
from rulebook import dues
from scenarios.ending.models import Debt
from scenarios.ending.owed.queries import debts
from shops.proposals.queries import lines, rewards
from shops.proposals.queries.lines import Line
from shops.proposals.queries.shortfalls import Shortfall
from tables.models import User


def drawn(debt: Debt, owner: User, source: str, seed: int) -> list[Pick]:
    """From the MJ's box, the catalogue, or both. There may be too few."""
    draw = f"{debt.pk}:{seed}"
    if debt.grade == dues.PLANE_CARD:
        planes = rewards.planes(debt.character, source, Random(draw), debt.plane)
        return [Pick(printing) for printing in planes[: debt.left]]
    return rewards.cards(
        owner,
        plane=debt.plane,
        rarity=debt.grade,
        character=debt.character,
        count=debt.left,
        source=source,
        seed=draw,
    )


def by_line(debt: Debt, owner: User, source: str, seed: int, swapped: Collection[str]) -> list[list[Line]]:
    """Each card drawn, with what the box lacks; for the lines `swapped`, followed by their substitute."""
    rarities = [] if debt.grade == dues.PLANE_CARD else [debt.grade]
    check = lines.check(owner.pk, source, party=[debt.character], rarities=rarities)
    picks = enumerate(drawn(debt, owner, source, seed), 1)
    checked = check([Line(str(key), pick.printing, pick.quantity) for key, pick in picks])
    return [_swapped(line) if line.key in swapped else [line] for line in checked]


def _swapped(line: Line) -> list[Line]:
    found = lines.substituted([line], [line.key])
    left = line.shortfall.missing - line.shortfall.covered if line.shortfall else 0
    return [
        replace(one, shortfall=Shortfall(left) if left and one.printing == line.printing else None)
        for one in found
    ]


def lost(debt: Debt) -> list[Copy]:
    """The character's own losses that fit, those in skill first, and no more of one card than is owed."""
    fitting = [
        copy
        for copy in debts.lost_cards(debt.character)
        if not debts.faults(debt, [debts.offered(copy.printing, copy.plane)])
        and (copy.in_skill or not debt.in_skill)
    ]
    alike: dict[object, list[Copy]] = {}
    for copy in sorted(fitting, key=lambda copy: not copy.in_skill):
        alike.setdefault((copy.printing_id, copy.in_skill, copy.characteristic), []).append(copy)
    return [copy for same in alike.values() for copy in same[: debt.left]]
