"""What cards add to a characteristic."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from rulebook.terms import CardType, Characteristic

IN_RESERVE = 1
IN_BARDA = 3
CLASS_ITEM_CHARISMA = 1


def may_carry_characteristic(types: Collection[str]) -> bool:
    return not {CardType.CREATURE, CardType.LAND, CardType.PLANE} & set(types)


class Held(NamedTuple):
    """A card of a deck or the réserve, or a barda item that is present."""

    name: str
    in_barda: bool = False
    characteristic: str = ""
    borrowed: bool = False
    class_linked: bool = False
    attack: int = 0
    defence: int = 0


def parts(cards: Iterable[Held]) -> defaultdict[str, list[tuple[str, int]]]:
    """What each card adds, by characteristic, "attack" and "defence"."""
    found = defaultdict(list)
    for card in cards:
        if card.characteristic and not card.borrowed:
            part = (f"{card.name} (barda)", IN_BARDA) if card.in_barda else (card.name, IN_RESERVE)
            found[card.characteristic].append(part)
        if card.in_barda and card.class_linked and not card.borrowed:
            found[Characteristic.CHARISMA].append((f"{card.name} (classe)", CLASS_ITEM_CHARISMA))
        for key, points in (("attack", card.attack), ("defence", card.defence)):
            if card.in_barda and points:
                found[key].append((card.name, points))
    return found
