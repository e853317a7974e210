"""Tests of a characteristic: roll no more than its value."""

from fractions import Fraction
from math import comb

from rulebook import french
from rulebook.dice import Dice
from rulebook.house import DEFAULT, HouseRules
from rulebook.terms import Term


class Difficulty(Term):
    EASY = "d4", "Facile"
    MEDIUM = "d6", "Moyen"
    COMPLEX = "d8", "Complexe"
    TRICKY = "d10", "Délicat"
    ARDUOUS = "d12", "Ardu"
    IMPROBABLE = "d20", "Très improbable"
    IMPOSSIBLE = "3d20", "Impossible"
    NO_ROLL = "none", "Seuil seul"

    @property
    def dice(self) -> Dice | None:
        if self is Difficulty.NO_ROLL:
            return None
        count, faces = self.value.split("d")
        return Dice(int(faces), int(count or 1))


class Outcome(Term):
    PASSED = "passed", "Réussi d’office"
    SUCCESS = "success", "Réussi"
    FAILURE = "failure", "Raté"


def without_roll(value: int, difficulty: Difficulty, threshold: int | None) -> Outcome | None:
    """The outcome when the threshold settles the test."""
    if threshold is not None and value >= threshold:
        return Outcome.PASSED
    return None if difficulty.dice else Outcome.FAILURE


def outcome(value: int, results: list[int], rules: HouseRules = DEFAULT) -> Outcome:
    score = max(results) if rules.three_successes else sum(results)
    return Outcome.SUCCESS if score <= value else Outcome.FAILURE


def shown(results: list[int], rules: HouseRules = DEFAULT) -> str:
    """The dice as they are compared: "4", "4 + 9 + 2 = 15", or "4, 9 et 2" when each must succeed."""
    faces = [str(result) for result in results]
    if len(faces) < 2 or rules.three_successes:
        return french.listing(faces)
    return f"{' + '.join(faces)} = {sum(results)}"


def chance(
    value: int, difficulty: Difficulty, threshold: int | None = None, rules: HouseRules = DEFAULT
) -> Fraction:
    settled = without_roll(value, difficulty, threshold)
    dice = difficulty.dice
    if settled or not dice:
        return Fraction(settled == Outcome.PASSED)
    if rules.three_successes:
        return Fraction(min(value, dice.faces), dice.faces) ** dice.count
    # Rolls that sum to at most `value`, by inclusion and exclusion of the dice that exceed their faces.
    ways = sum(
        (-1) ** over * comb(dice.count, over) * comb(max(0, value - over * dice.faces), dice.count)
        for over in range(dice.count + 1)
    )
    return Fraction(ways, dice.faces**dice.count)
