"""Dice: free rolls, and the table that turns a power into damage."""

import re
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from rulebook import french
from rulebook.house import DEFAULT, HouseRules

HIGHEST_POWER = 10
DEATH_POWER = 9
MOST_DICE = 20
MOST_FACES = 1000

_NOTATION = re.compile(r"([0-9]{0,2})[x×]?d([0-9]{1,4})([+-][0-9]{1,4})?")


@dataclass(frozen=True)
class Dice:
    faces: int
    count: int = 1
    modifier: int = 0

    def __str__(self) -> str:
        count = self.count if self.count > 1 else ""
        return f"{count}D{self.faces}{french.signed(self.modifier) if self.modifier else ''}"

    def roll(self, random: Random) -> list[int]:
        return [random.randint(1, self.faces) for _ in range(self.count)]

    def can_show(self, results: list[int]) -> bool:
        return len(results) == self.count and all(1 <= result <= self.faces for result in results)


def parse(text: str) -> Dice | None:
    """Read `d20`, `2D6+1` or `3×D20`."""
    found = _NOTATION.fullmatch("".join(text.lower().split()).replace(french.MINUS, "-"))
    if not found:
        return None
    dice = Dice(int(found[2]), int(found[1] or 1), int(found[3] or 0))
    return dice if 1 <= dice.count <= MOST_DICE and 2 <= dice.faces <= MOST_FACES else None


@dataclass(frozen=True)
class Column:
    """One power of the damage table."""

    minimum: int
    dice: Dice
    critical_from: int | None

    def is_critical(self, roll: int) -> bool:
        return self.critical_from is not None and roll >= self.critical_from

    def damage(self, roll: int) -> int:
        return max(self.minimum, roll + self.dice.modifier) * (2 if self.is_critical(roll) else 1)

    @property
    def maximum(self) -> int:
        return self.damage(self.dice.faces)

    @property
    def criticals(self) -> str:
        """The faces that double the damage, as in "12" or "18-20"."""
        if self.critical_from is None:
            return ""
        faces = self.dice.faces
        return str(faces) if self.critical_from == faces else f"{self.critical_from}-{faces}"

    def chance_of(self, at_least: int) -> Fraction:
        faces = range(1, self.dice.faces + 1)
        return Fraction(sum(self.damage(roll) >= at_least for roll in faces), len(faces))


# Faces, modifier and lowest critical face, from power 1.
_TABLE = (
    *((6, 0, None), (8, 0, None), (10, 0, None), (12, 0, 12), (12, 2, 12)),
    *((12, 4, 12), (20, -2, 19), (20, 0, 19), (20, 2, 19), (20, 4, 18)),
)


def column(power: int, rules: HouseRules = DEFAULT) -> Column | None:
    """Nothing at power 0 or less; the last column above 10."""
    if power <= 0:
        return None
    read = min(power, HIGHEST_POWER)
    faces, modifier, critical_from = _TABLE[read - 1]
    return Column(read, Dice(faces, modifier=modifier), critical_from if rules.criticals else None)


def damage(power: int, roll: int, rules: HouseRules = DEFAULT) -> int:
    """The damage of an attack of this power, armour deducted, when the bare die shows `roll`."""
    read = column(power, rules)
    if read is None:
        return 0
    if not read.dice.can_show([roll]):
        raise ValueError(f"A D{read.dice.faces} cannot show {roll}.")
    return read.damage(roll)


def after_armour(power: int, armour: int) -> int:
    return max(0, power - armour)


def percent(chance: Fraction) -> str:
    """A chance for reading. Only what is certain shows as 0 % or 100 %."""
    value = chance * 100
    if 0 < value < Fraction(1, 10):
        text = f"{float(value):.2f}"
    else:
        text = f"{min(float(value), 99.9) if value < 100 else 100:.1f}".removesuffix(".0")
    return f"{text.replace('.', ',')}{french.NBSP}%"
