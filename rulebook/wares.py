"""What shops deal in. Cards do not say that they are a potion or a technique: their English name hints it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Protocol

from rulebook import french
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


def deals_in(card: CardFacts, wares: Collection[str], speciality: str = "") -> bool:
    return True
