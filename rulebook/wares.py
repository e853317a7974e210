"""What shops deal in. Cards do not say that they are a potion or a technique: their English name hints it."""

import functools
import re
from collections.abc import Callable, Collection, Sequence
from typing import Protocol

from rulebook import french, lexicon
from rulebook.terms import CardType, Term


class CardFacts(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def name_en(self) -> str: ...
    @property
    def type_line(self) -> str: ...
    @property
    def text_en(self) -> str: ...
    @property
    def types(self) -> Sequence[str]: ...
    @property
    def subtypes(self) -> Sequence[str]: ...


class Ware(Term):
    POTIONS = "potions", "Potions et herbes"
    ARMS = "arms", "Armes et armures"
    SPELLS = "spells", "Sorts"
    TECHNIQUES = "techniques", "Techniques de combat"
    BIRDS = "birds", "Oiseaux"
    SOLDIERS = "soldiers", "Soldats"
    ANIMALS = "animals", "Animaux"
    CREATURES = "creatures", "Toutes les créatures"
    OBJECTS = "objects", "Tous les objets"
    LANDS = "lands", "Terrains"


class ShopKind(Term):
    APOTHECARY = "apothecary", "Apothicaire"
    ARMOURY = "armoury", "Armurerie"
    SCHOOL = "school", "École de magie"
    DOJO = "dojo", "Dojo"
    AVIARY = "aviary", "Oiselier"
    BARRACKS = "barracks", "Caserne"
    FREE = "free", "Boutique libre"


PRESETS = {
    ShopKind.APOTHECARY: (Ware.POTIONS,),
    ShopKind.ARMOURY: (Ware.ARMS,),
    ShopKind.SCHOOL: (Ware.SPELLS,),
    ShopKind.DOJO: (Ware.TECHNIQUES,),
    ShopKind.AVIARY: (Ware.BIRDS,),
    ShopKind.BARRACKS: (Ware.SOLDIERS,),
    ShopKind.FREE: tuple(Ware),
}


_SPELL_TYPES = (CardType.INSTANT, CardType.SORCERY, CardType.ENCHANTMENT)
# The only card types that a ware can have: enough to sift a catalogue before reading any name.
TYPES = {
    Ware.POTIONS: (CardType.ARTIFACT, *_SPELL_TYPES),
    Ware.ARMS: (CardType.ARTIFACT, CardType.ENCHANTMENT),
    Ware.SPELLS: (*_SPELL_TYPES, CardType.CREATURE),
    Ware.TECHNIQUES: _SPELL_TYPES,
    Ware.BIRDS: (CardType.CREATURE,),
    Ware.SOLDIERS: (CardType.CREATURE,),
    Ware.ANIMALS: (CardType.CREATURE,),
    Ware.CREATURES: (CardType.CREATURE,),
    Ware.OBJECTS: (CardType.ARTIFACT,),
    Ware.LANDS: (CardType.LAND,),
}
# Likewise, the creatures among a ware have one of these subtypes.
SUBTYPES = {
    Ware.SPELLS: lexicon.CONJURED,
    Ware.BIRDS: frozenset({"Bird"}),
    Ware.SOLDIERS: lexicon.SOLDIERS,
    Ware.ANIMALS: lexicon.ANIMALS,
}
_SEPARATORS = re.compile(r"[,;/]| et | ou ")
_FIGHTING = re.compile(
    r"gets? \+\d|first strike|double strike|fights|attacking|blocking|combat damage|trample"
)


def _words(card: CardFacts) -> list[str]:
    return french.fold(card.name_en or card.name).split()


def _is_potion(card: CardFacts) -> bool:
    words = _words(card)
    if CardType.CREATURE in card.types or "Equipment" in card.subtypes or "module" in words:
        return False
    if CardType.ENCHANTMENT in card.types and "Aura" not in card.subtypes:
        return False
    vessels = lexicon.VESSELS if CardType.ARTIFACT in card.types else frozenset()
    return "Food" in card.subtypes or not (lexicon.POTIONS | vessels).isdisjoint(words)


def _is_arm(card: CardFacts) -> bool:
    if CardType.CREATURE in card.types:
        return False
    worn = CardType.ARTIFACT in card.types or "Aura" in card.subtypes
    return "Equipment" in card.subtypes or (worn and not lexicon.ARMS.isdisjoint(_words(card)))


def _is_technique(card: CardFacts) -> bool:
    words = _words(card)
    if CardType.CREATURE in card.types or not lexicon.MAGIC.isdisjoint(words):
        return False
    fights = not card.text_en or _FIGHTING.search(card.text_en)
    return bool(fights) and not lexicon.TECHNIQUES.isdisjoint(words) and not _is_arm(card)


def _is_spell(card: CardFacts) -> bool:
    if CardType.CREATURE in card.types:
        return bool(card.subtypes) and lexicon.CONJURED.issuperset(card.subtypes)
    return not (_is_potion(card) or _is_arm(card) or _is_technique(card))


_TESTS: dict[str, Callable[[CardFacts], bool]] = {
    Ware.POTIONS: _is_potion,
    Ware.ARMS: _is_arm,
    Ware.SPELLS: _is_spell,
    Ware.TECHNIQUES: _is_technique,
    # Neither a Bird Soldier nor a Bird Bear is something to keep in a cage.
    Ware.BIRDS: lambda card: set(card.subtypes) == {"Bird"},
    Ware.SOLDIERS: lambda card: (
        not lexicon.SOLDIERS.isdisjoint(card.subtypes) and lexicon.UNEARTHLY.isdisjoint(card.subtypes)
    ),
    Ware.ANIMALS: lambda card: bool(card.subtypes) and lexicon.ANIMALS.issuperset(card.subtypes),
}


def is_ware(card: CardFacts, ware: str) -> bool:
    return any(kind in card.types for kind in TYPES[Ware(ware)]) and (
        ware not in _TESTS or _TESTS[ware](card)
    )


def is_typical(card: CardFacts, wares: Collection[str]) -> bool:
    """Whether a shop that deals in a card would also put it in its window."""
    return set(wares) != {Ware.SPELLS} or not lexicon.SORCERY.isdisjoint(_words(card))


def has_theme(card: CardFacts, speciality: str) -> bool:
    """Whether a card's names or types evoke one of the themes in "foudre, feu". Any card suits no theme."""
    wanted = _themes(speciality)
    if not wanted:
        return True
    words = french.fold(f"{card.name} {card.name_en} {card.type_line} {' '.join(card.subtypes)}").split()
    return any(not wanted.isdisjoint((word, word.rstrip("sx"))) for word in words)


@functools.lru_cache(maxsize=64)
def _themes(speciality: str) -> frozenset[str]:
    found: set[str] = set()
    for theme in _SEPARATORS.split(speciality):
        words = [word for word in french.fold(theme).split() if word not in lexicon.FILLERS]
        # "chiens de chasse" is about dogs: a theme is its first word, unless another names a known art.
        arts = [art for word in words if (art := lexicon.ARTS.get(word.rstrip("s")))]
        found.update(*arts, (word.rstrip("sx") for word in words[:1]))
    return frozenset(found)


def deals_in(card: CardFacts, wares: Collection[str], speciality: str = "") -> bool:
    return has_theme(card, speciality) and any(is_ware(card, ware) for ware in wares)
