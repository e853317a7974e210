"""Whether a card looks related to a character's race and classes. A suggestion: the MJ decides."""

import functools
import re
from collections.abc import Collection
from dataclasses import dataclass

from rulebook import french

# Races and classes, folded, with the English creature types that their cards carry.
_TYPES = {
    **{"ainok": "dog", "amphin": "salamander", "avemain": "bird", "centaure": "centaur", "chacal": "jackal"},
    **{"cephalide": "cephalid", "chassenuit": "nightstalker", "efrit": "efreet", "elfe": "elf"},
    **{"etherien": "aetherborn", "eumidian": "insect", "kitsune": "fox", "gobelin": "goblin"},
    **{"homoncule": "homunculus", "kraul": "insect", "leonin": "cat", "loxodon": "elephant", "naga": "snake"},
    **{"lunareen": "moonfolk", "minotaure": "minotaur", "nain": "dwarf", "nezumi": "rat", "neugle": "noggle"},
    **{"ondin": "merfolk", "orochi": "snake", "orque": "orc", "orphe": "ouphe", "rakshasa": "cat"},
    **{"rhox": "rhino", "sangami": "kithkin", "sanglier": "boar", "sangpyre": "elemental", "satyre": "satyr"},
    **{"viashino": "lizard", "alchimiste": "artificer", "artificier": "artificer", "barbare": "barbarian"},
    **{"chevalier": "knight", "clerc": "cleric", "druide": "druid", "eclaireur": "scout", "gredin": "rogue"},
    **{"voleur": "rogue", "guerrier": "warrior", "menestrel": "bard", "mercenaire": "mercenary"},
    **{"mignon": "minion", "moine": "monk", "nomade": "nomad", "rebelle": "rebel", "shamane": "shaman"},
    **{"soldat": "soldier", "sorcier": "wizard", "sorciere": "wizard", "guerriere": "warrior"},
    **{"chevaliere": "knight", "voleuse": "rogue", "gobeline": "goblin", "naine": "dwarf"},
}
_ARMS = "epee lame bouclier egide armure heaume hache lance"
# Gear that marks someone out as being of that class.
_GEAR = {
    "knight": f"{_ARMS} monture destrier cheval horse mount banniere ecuyer",
    "soldier": f"{_ARMS} casque hallebarde banniere",
    "warrior": f"{_ARMS} masse marteau",
    "barbarian": "hache masse massue marteau",
    "berserker": "hache masse massue marteau",
    "samurai": "katana sabre lame armure",
    "ranger": "arc arbalete carquois",
    "rogue": "dague poignard couteau cape manteau butin larcin",
    "assassin": "dague poignard poison",
    "ninja": "shuriken dague",
    "pirate": "sabre coutelas",
    "wizard": "grimoire baguette baton pentacle",
    "bard": "lyre harpe flute luth",
}
_HUMAN = {"humain", "humaine", "human"}
# Too common in names, or in the description of a tribe, to tell anything.
_EMPTY = {
    *("les", "des", "une", "aux", "sur", "dans", "avec", "pour", "the", "and", "deux", "main", "mains"),
    *("tribu", "cite", "guilde", "clan", "legion", "magie", "art", "arme", "armes", "creature", "terrain"),
}
_DEMONYM = r"(?:e|n|s|x|es|ien|ienne|ois|oise|ais|aise|an|ian|ain|ane)?s?"


@dataclass(frozen=True)
class Kin:
    """The words that a character's cards are recognised by."""

    race: frozenset[str]
    classes: frozenset[str]
    gear: frozenset[str]
    tribe: frozenset[str]


@functools.lru_cache(maxsize=256)
def kin(race: str, classes: tuple[str, ...], tribe: str = "", art: str = "", weapons: str = "") -> Kin:
    calling = _with_types(_words(" ".join(classes)))
    gear = _words(weapons) | _words(" ".join(_GEAR.get(word, "") for word in calling))
    return Kin(_with_types(_words(race) - _HUMAN), calling | _words(art), gear, _words(tribe))


def in_skill(who: Kin, names: str, subtypes: Collection[str]) -> bool:
    """Humans are too many: being one proves nothing, and a Humain needs the card to name their tribe."""
    of_tribe = _named(who.tribe, names)
    return of_tribe or _related(who.race, names, subtypes) or class_linked(who, names, subtypes)


def class_linked(who: Kin, names: str, subtypes: Collection[str]) -> bool:
    is_gear = bool({"Equipment", "Aura", "Horse", "Mount"} & set(subtypes)) or not subtypes
    return _related(who.classes, names, subtypes) or (is_gear and _related(who.gear, names, subtypes))


def _related(words: frozenset[str], names: str, subtypes: Collection[str]) -> bool:
    return any(subtype.lower() in words for subtype in subtypes) or _named(words, names)


def _named(words: frozenset[str], names: str) -> bool:
    return bool(words and _pattern(words).search(french.fold(names)))


@functools.lru_cache(maxsize=1024)
def _pattern(words: frozenset[str]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(words)))}){_DEMONYM}\b")


def _words(text: str) -> frozenset[str]:
    words = [word for word in french.fold(text).split() if len(word) > 2 and word not in _EMPTY]
    return frozenset(words + [word[:-1] for word in words if len(word) > 3 and word.endswith("s")])


def _with_types(words: frozenset[str]) -> frozenset[str]:
    return words | {_TYPES[word] for word in words if word in _TYPES}
