"""The game's closed vocabularies. Values are stored, so they never change; labels are shown."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Self


class Term(StrEnum):
    label: str

    def __new__(cls, value: str, label: str = "") -> Self:
        member = str.__new__(cls, value)
        member._value_ = value
        member.label = label
        return member

    @classmethod
    def choices(cls) -> list[tuple[str, str]]:
        return [(member.value, member.label) for member in cls]


class Colour(Term):
    WHITE = "W", "Blanc"
    BLUE = "U", "Bleu"
    BLACK = "B", "Noir"
    RED = "R", "Rouge"
    GREEN = "G", "Vert"


def colour_string(colours: Iterable[str]) -> str:
    """Colours as they are stored: their letters, in WUBRG order."""
    held = set(colours)
    return "".join(colour for colour in Colour if colour in held)


class Characteristic(Term):
    CHARISMA = "charisma", "Charisme"
    WILL = "will", "Volonté"
    INTELLECT = "intellect", "Intellect"
    LUCK = "luck", "Chance"
    DEXTERITY = "dexterity", "Dextérité"


class Rarity(Term):
    BASIC = "basic", "Terrain de base"
    COMMON = "common", "Commune"
    UNCOMMON = "uncommon", "Peu commune"
    RARE = "rare", "Rare"
    MYTHIC = "mythic", "Mythique"


class CardType(Term):
    CREATURE = "creature", "Créature"
    INSTANT = "instant", "Éphémère"
    SORCERY = "sorcery", "Rituel"
    ENCHANTMENT = "enchantment", "Enchantement"
    ARTIFACT = "artifact", "Artefact"
    PLANESWALKER = "planeswalker", "Planeswalker"
    BATTLE = "battle", "Bataille"
    LAND = "land", "Terrain"
    PLANE = "plane", "Carte de plan"


class Zone(Term):
    RESERVE = "reserve", "Réserve"
    BARDA = "barda", "Barda"
    PLANES = "planes", "Cartes de plan"
    ASIDE = "aside", "Mise de côté"


class BardaState(Term):
    PRESENT = "present", "Présent"
    LEFT = "left", "Laissé"
    CONSUMED = "consumed", "Consommé"


class Loyalty(Term):
    """Lowest first."""

    ENEMY = "E", "Ennemi"
    DETACHED = "D", "Détaché"
    CONSCRIPT = "C", "Conscription"
    KINDLY = "B", "Bienveillance"
    FRIEND = "A", "Amitié"
    SERVANT = "S", "Servitude"


class Origin(Term):
    """How a copy was acquired."""

    START = "start", "Deck de départ"
    BOUGHT = "bought", "Achetée"
    BOUGHT_WILD = "bought_wild", "Achetée sauvage"
    HIRED = "hired", "Engagée"
    FOUND = "found", "Trouvée"
    FAVOUR = "favour", "Service rendu"
    LOOT = "loot", "Butin"
    CREATED = "created", "Créée"
    REWARD = "reward", "Récompense"
    HARVEST = "harvest", "Récolte"
    TRADE = "trade", "Échange"
    STOLEN = "stolen", "Volée"
    GIFT = "gift", "Don du MJ"


class Weight(Term):
    LIGHT = "light", "Léger"
    MEDIUM = "medium", "Moyen"
    HEAVY = "heavy", "Lourd"
    EXTRA_HEAVY = "extra_heavy", "Extra lourd"


class Upgrade(Term):
    FRUCTIFICATION = "fructification", "Fructification"
    MENTAL = "mental", "Mental"
    COMBATIVITE = "combativite", "Combativité"
    SANTE = "sante", "Santé"
    BARDA = "barda", "Barda"
    PUISSANCE = "puissance", "Puissance"
    CARRIERE = "carriere", "Carrière"
    AMBITION = "ambition", "Ambition"
