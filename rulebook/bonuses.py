"""What cards add to a characteristic."""

from collections.abc import Collection

from rulebook.terms import CardType

IN_RESERVE = 1
IN_BARDA = 3
CLASS_ITEM_CHARISMA = 1


def may_carry_characteristic(types: Collection[str]) -> bool:
    return not {CardType.CREATURE, CardType.LAND, CardType.PLANE} & set(types)
