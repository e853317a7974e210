"""The train de vie: what living between two scenarios costs."""

from rulebook.house import DEFAULT, HouseRules

LIFE_A_MONTH = 2
LOWEST_LIFE = 1


def cost(months: int, rules: HouseRules = DEFAULT) -> int:
    return months * rules.upkeep


def hardship(life: int, months: int, taken: int | None = None) -> int:
    """The PV lost for not paying: those `taken` by the MJ or the usual number, but never the last."""
    return max(0, min(months * LIFE_A_MONTH if taken is None else taken, life - LOWEST_LIFE))
