"""What a race and a class suggest for a new character. Both may be typed freely."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from rulebook import french
from rulebook.classes import CLASSES, Class, Role
from rulebook.races import HUMAN, NATURES, RACES, Race
from rulebook.terms import Characteristic, Weight

_Listed = TypeVar("_Listed", Race, Class)

BASE_POINTS = 10
MOST_COLOURS = 2
MOST_FORCE = 2
USUAL_DEFENCE = 1
MOST_WEAPONS = 2
ADVISED_CHARACTERISTIC_CARDS = 6
STARTING_DECK = 60
WEAKNESS = "Faiblesse"

_SYNONYMS = {
    **dict.fromkeys(("voleur", "voleuse"), "gredin"),
    **dict.fromkeys(("chaman", "chamane", "shaman"), "shamane"),
    **{"eclaireuse": "eclaireur", "moniale": "moine", "mignon": "minion", "barde": "menestrel"},
}
_FEMININE_ENDINGS = ("", "e", "ne", "le", "sse")
# Its natives have metal in their skin.
_ARMOURED_PLANE = "mirrodin"


@dataclass(frozen=True)
class Identity:
    race: str
    class_name: str
    colours: str = ""
    home_plane: str = ""
    tribe: str = ""
    art: str = ""
    weapons: str = ""


@dataclass(frozen=True)
class FollowUps:
    """What a race and a class leave to be said."""

    needs_tribe: bool
    needs_art: bool
    armed: bool
    specialised: bool


@dataclass(frozen=True)
class Proposal:
    points: dict[str, int]  # By Characteristic value.
    force: int
    defence: int
    weight: Weight
    skills: list[tuple[str, str]]  # Source and text.


def _find(name: str, listed: Sequence[_Listed]) -> _Listed | None:
    """The entry that a word of the name stands for: "Chevalière-dragon" finds Chevalier."""
    for word in french.fold(name).split():
        for entry in listed:
            stem = french.fold(entry.name)
            if _SYNONYMS.get(word, word) in [stem + ending for ending in _FEMININE_ENDINGS]:
                return entry
    return None


def race_of(name: str) -> Race:
    return _find(name, RACES) or Race(name)


def class_of(name: str) -> Class:
    return _find(name, CLASSES) or Class(name)


def follow_ups(race: str, class_name: str) -> FollowUps:
    base = class_of(class_name)
    return FollowUps(
        needs_tribe=race_of(race) == HUMAN,
        needs_art=base.needs_art,
        armed=base.armed,
        specialised=base not in CLASSES or len(french.fold(class_name).split()) > 1,
    )


def race_skills(name: str, tribe: str = "") -> list[str]:
    if race_of(name) == HUMAN:
        return [french.typeset(f"Humains et cartes d’un seul peuple : {tribe or 'à préciser'}")]
    return [french.typeset(f"Créatures et cartes de sa race : {name}" + (f" ({tribe})" if tribe else ""))]


def race_nature(name: str) -> list[str]:
    """Its powers, then its weakness; nothing for a race that has neither."""
    if not (nature := NATURES.get(race_of(name).name)):
        return []
    return [
        french.typeset(f"Pouvoirs, avec la bonne carte : {nature[0]}"),
        french.typeset(f"{WEAKNESS} : {nature[1]}"),
    ]


def class_skills(name: str, art: str = "", weapons: str = "") -> list[str]:
    """The compétences that a class starts with, one sentence each."""
    skills = [f"Créatures et cartes de sa classe : {name}", *class_of(name).skills]
    if art:
        skills.append(f"Sorts et créatures de son art : {art}")
    if weapons:
        skills.append(f"Armes et leurs techniques : {weapons}")
    return list(map(french.typeset, skills))


def propose(identity: Identity) -> Proposal:
    race, base = race_of(identity.race), class_of(identity.class_name)
    own_skills = class_skills(identity.class_name, identity.art, identity.weapons)
    inborn = race_skills(identity.race, identity.tribe) + race_nature(identity.race)
    return Proposal(
        points={
            which.value: from_race + from_class
            for which, from_race, from_class in zip(Characteristic, race.spread, base.spread, strict=True)
        },
        force=(race.weight in (Weight.HEAVY, Weight.EXTRA_HEAVY)) + (Role.MELEE in base.roles),
        defence=int(race.armoured or french.fold(identity.home_plane) == _ARMOURED_PLANE),
        weight=race.weight,
        skills=[(identity.race, text) for text in inborn]
        + [(identity.class_name, text) for text in own_skills],
    )
