"""The time between two scenarios, which the harvest and the occupations draw on."""

from rulebook import french
from rulebook.house import DEFAULT, HouseRules

WEEKS_A_MONTH = 4
WEEKS_A_POINT = 2
LONGEST = 120 * WEEKS_A_MONTH


def months(weeks: int) -> int:
    return weeks // WEEKS_A_MONTH


def harvest_points(weeks: int, months_occupied: int = 0, rules: HouseRules = DEFAULT) -> int:
    """The réputation points that can be put to use."""
    taken = months_occupied * WEEKS_A_MONTH if rules.shared_gap else 0
    return max(0, weeks - taken) // WEEKS_A_POINT


def free_months(weeks: int, months_occupied: int, points_harvested: int, rules: HouseRules = DEFAULT) -> int:
    taken = points_harvested * WEEKS_A_POINT if rules.shared_gap else 0
    return max(0, months(weeks - taken) - months_occupied)


def in_months(number: int) -> str:
    return french.count(number, "mois", "mois")


def told(weeks: int) -> str:
    """`told(10)` is "2 mois et 2 semaines"."""
    whole, rest = divmod(weeks, WEEKS_A_MONTH)
    parts = [in_months(whole)] * bool(whole) + [french.count(rest, "semaine")] * bool(rest or not whole)
    return french.listing(parts)
