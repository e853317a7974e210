"""The suggested races. The game gives five of the spreads; the others, and the weights, are suggestions."""

from dataclasses import dataclass
from typing import Literal

from rulebook.terms import Weight

# Five points, in the order of `Characteristic`.
Spread = tuple[int, int, int, int, int]
EVEN: Spread = (1, 1, 1, 1, 1)


@dataclass(frozen=True)
class Race:
    name: str
    spread: Spread = EVEN
    weight: Weight = Weight.MEDIUM
    presence: Literal["common", "usual", "rare"] = "usual"  # How many cards the race has in Magic.
    armoured: bool = False


HUMAN = Race("Humain")
RACES = (
    Race("Ainok", (1, 2, 0, 1, 1), presence="rare"),
    Race("Amphin", (0, 1, 2, 1, 1), presence="rare"),
    Race("Atog", (0, 1, 0, 3, 1), Weight.LIGHT, "rare"),
    Race("Avemain", (1, 1, 1, 0, 2), Weight.LIGHT, "common"),
    Race("Centaure", (1, 2, 0, 1, 1), Weight.EXTRA_HEAVY),
    Race("Céphalide", (1, 0, 3, 0, 1)),
    Race("Chacal", (0, 2, 0, 1, 2)),
    Race("Chassenuit", (0, 1, 1, 1, 2), presence="rare"),
    Race("Dauthi", (1, 2, 0, 0, 2), Weight.LIGHT, "rare"),
    Race("Djinn", (2, 0, 2, 1, 0), Weight.HEAVY),
    Race("Efrit", (1, 1, 0, 2, 1)),
    Race("Elfe", (1, 1, 1, 0, 2), presence="common"),
    Race("Étherien", (2, 0, 1, 1, 1), Weight.LIGHT, "rare"),
    Race("Eumidian", (0, 2, 1, 0, 2), presence="rare", armoured=True),
    Race("Gnome", (0, 1, 2, 1, 1), Weight.LIGHT, "rare"),
    Race("Gobelin", (0, 1, 0, 2, 2), Weight.LIGHT, "common"),
    Race("Homoncule", (0, 1, 2, 2, 0), Weight.LIGHT, "rare"),
    HUMAN,
    Race("Kitsune", (1, 1, 2, 0, 1)),
    Race("Kobold", (0, 1, 0, 3, 1), Weight.LIGHT, "rare"),
    Race("Kor", (0, 1, 1, 1, 2)),
    Race("Kraul", (0, 2, 1, 1, 1), presence="rare", armoured=True),
    Race("Léonin", (2, 1, 0, 0, 2)),
    Race("Loxodon", (1, 3, 1, 0, 0), Weight.EXTRA_HEAVY),
    Race("Lunaréen", (1, 1, 2, 0, 1), Weight.LIGHT),
    Race("Métathran", (0, 2, 1, 0, 2)),
    Race("Minotaure", (2, 2, 0, 1, 0), Weight.HEAVY),
    Race("Naga", (2, 0, 2, 0, 1), Weight.HEAVY),
    Race("Nain", (0, 3, 1, 1, 0)),
    Race("Neugle", (0, 1, 0, 3, 1), Weight.LIGHT, "rare"),
    Race("Nezumi", (0, 1, 1, 1, 2), Weight.LIGHT),
    Race("Ogre", (2, 2, 0, 1, 0), Weight.EXTRA_HEAVY),
    Race("Ondin", (1, 0, 2, 1, 1), presence="common"),
    Race("Orochi", (0, 2, 1, 0, 2)),
    Race("Orphe", (0, 0, 1, 2, 2), Weight.LIGHT, "rare"),
    Race("Orque", (1, 2, 0, 1, 1), Weight.HEAVY),
    Race("Rakshasa", (2, 1, 2, 0, 0), Weight.HEAVY, "rare"),
    Race("Rhox", (2, 1, 1, 1, 0), Weight.EXTRA_HEAVY),
    Race("Sangami", (1, 2, 0, 1, 1), Weight.LIGHT),
    Race("Sanglier", (0, 3, 0, 1, 1), Weight.HEAVY),
    Race("Sangpyre", (2, 2, 0, 0, 1)),
    Race("Satyre", (2, 0, 0, 2, 1)),
    Race("Soltari", (1, 2, 1, 0, 1), Weight.LIGHT, "rare"),
    Race("Thalakos", (0, 1, 2, 1, 1), Weight.LIGHT, "rare"),
    Race("Troll", (1, 3, 0, 1, 0), Weight.EXTRA_HEAVY),
    Race("Vampire", (2, 1, 1, 0, 1), presence="common"),
    Race("Vedalken", (0, 1, 3, 0, 1)),
    Race("Viashino", (0, 1, 0, 1, 3)),
)
