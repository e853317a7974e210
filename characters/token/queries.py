"""What a token shows to one reader."""

import hashlib
from dataclasses import dataclass
from uuid import UUID

from characters.models import Character
from rulebook import abilities, french

# Raise it when the drawing changes, since browsers keep a picture for as long as its address holds.
_DESIGN = 4


@dataclass(frozen=True)
class Ability:
    cost: str
    text: str
    locked: bool


@dataclass(frozen=True)
class Face:
    name: str
    kind: str
    colours: str
    portrait_id: UUID | None
    loyalty: int
    abilities: tuple[Ability, ...]

    @property
    def locked(self) -> int:
        return sum(ability.locked for ability in self.abilities)

    @property
    def version(self) -> str:
        return hashlib.sha256(f"{_DESIGN}{self!r}".encode()).hexdigest()[:16]


def of(character: Character, *, whole: bool) -> Face:
    """Unless `whole`, a locked ability shows neither its cost nor its text."""
    shown = []
    for slot in range(abilities.SLOTS):
        locked = slot >= character.token_unlocked
        if locked and not whole:
            shown.append(Ability("", "Capacité à débloquer", locked))
        elif slot < len(character.token_abilities):
            written = character.token_abilities[slot]
            shown.append(
                Ability(abilities.shown_cost(written["cost"]), french.typeset(written["text"]), locked)
            )
        else:
            shown.append(Ability("", "Capacité à écrire", locked))
    return Face(
        name=character.name,
        kind=" · ".join(filter(None, [character.race, ", ".join(character.classes)])),
        colours=character.colours,
        portrait_id=character.portrait_id,
        loyalty=character.token_loyalty,
        abilities=tuple(shown),
    )
