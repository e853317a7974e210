"""The tables that a printed sheet carries, so that play goes on without the application."""

from typing import Any

from rulebook import combat, dice, trials
from rulebook.house import HouseRules


def under(rules: HouseRules) -> dict[str, Any]:
    return {
        "difficulties": [which for which in trials.Difficulty if which.dice],
        "three_successes": rules.three_successes,
        "powers": [dice.column(power, rules) for power in range(1, dice.HIGHEST_POWER + 1)],
        "criticals": rules.criticals,
        "losses": [
            (row.label, row.lost, combat.cards_lost(row.least, knocked_out=True, planeswalked=False))
            for row in combat.LOSSES
        ],
        "planeswalk_penalty": combat.PLANESWALK_PENALTY,
    }
