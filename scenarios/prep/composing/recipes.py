"""Every choice behind a draft. It is stored with the scenario, so that one of them can be made again."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from rulebook import french
from scenarios.prep.composing import material
from scenarios.prep.composing.wording import Name
from world import names

_Option = TypeVar("_Option")
IN_TOWN = ("inn", "hall", "market", "shrine")
SITES = ("town", *IN_TOWN, "wild", "lair")


@dataclass
class Recipe:
    plot: str
    plane: str
    length: str
    level: str
    source: str
    seed: int
    heroes: list[list[str]] = field(default_factory=list)  # Name and mission.
    known: dict[str, str] = field(default_factory=dict)  # By part, names that the world already had.
    cast: dict[str, list[str]] = field(default_factory=dict)  # By part: name, and a place's description.
    asides: dict[str, str] = field(default_factory=dict)  # By piece, its sub-quest's or detour's title.
    worn: list[str] = field(default_factory=list)  # The titles of those that the latest scenarios had.
    choices: dict[str, int] = field(default_factory=dict)  # By "piece/what", a rank among the options.


class Chooser:
    """Reads a recipe, and makes the choices that it lacks."""

    def __init__(self, recipe: Recipe, rng: Random, taken: Collection[str] = ()) -> None:
        """`taken` are folded names, which no new part may bear."""
        self.recipe, self.rng, self.taken = recipe, rng, set(taken)
        self.colour = material.colour(recipe.plane)

    def pick(self, piece: str, what: str, options: Sequence[_Option], worn: Collection[int] = ()) -> _Option:
        """Two pieces get the same `what` only when there is nothing else. `worn` ranks come last but one."""
        choices, key = self.recipe.choices, f"{piece}/{what}"
        if key not in choices:
            used = {rank for other, rank in choices.items() if other.endswith(f"/{what}")}
            free = [rank for rank in range(len(options)) if rank not in used] or range(len(options))
            choices[key] = self.rng.choice([rank for rank in free if rank not in worn] or free)
        return options[choices[key] % len(options)]

    def name(self, part: str) -> Name:
        return Name(self.recipe.cast[part][0], linked=True)

    def person(self, part: str, sex: str) -> Name:
        if part not in self.recipe.cast:
            self._cast(part, self._unused_person(sex), "")
        return self.name(part)

    def site(self, part: str) -> Name:
        if part not in self.recipe.cast:
            self._cast(part, *self._unused_site(part))
        return self.name(part)

    def _cast(self, part: str, name: str, about: str) -> None:
        self.recipe.cast[part] = [name, about]
        self.taken.add(french.fold(Name(name).bare))

    def _is_free(self, name: str) -> bool:
        return french.fold(Name(name).bare) not in self.taken

    def _unused_person(self, sex: str) -> str:
        """Once the listed names are used, their halves are mixed. No two of a cast share a half."""
        listed: list[str] = self.colour["women" if sex == "f" else "men"]
        halves = [name.partition(" ") for name in listed]
        mixed = [f"{first} {last}" for first, _, _ in halves for _, _, last in halves if last]
        used = {half for name, _ in self.recipe.cast.values() for half in name.partition(" ")[::2] if half}
        for options in (listed, mixed):
            if free := [one for one in options if self._is_free(one) and used.isdisjoint(one.partition(" "))]:
                return self.rng.choice(free)
        return self._invented("npc")

    def _unused_site(self, part: str) -> tuple[str, str]:
        local: list[Any] = list(self.colour["sites"][part].items())
        if free := [site for site in local if self._is_free(site[0])]:
            return self.rng.choice(free)  # type: ignore[no-any-return]
        if part != "town":
            name, about = self.rng.choice(local)
            if self._is_free(longer := f"{name} {Name(self.recipe.cast['town'][0]):de}"):
                return longer, about
        options = list(material.anywhere()["sites"][part].items())
        free = [site for site in options if self._is_free(site[0])]
        return self.rng.choice(free) if free else (self._invented("place"), self.rng.choice(options)[1])

    def _invented(self, kind: str) -> str:
        name = names.propose(kind, self.rng)
        name = name[0].lower() + name[1:] if kind == "place" else name
        numbered = (f"{name} {number}" for number in range(2, len(self.taken) + 3))
        return next(one for one in (name, *numbered) if self._is_free(one))
