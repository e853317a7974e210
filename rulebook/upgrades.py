"""The eight upgrades that XP buys."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from rulebook import creation, french
from rulebook.house import DEFAULT, HouseRules
from rulebook.terms import Colour, Upgrade, colour_string

__all__ = ["Upgrade", "cost"]

# Barda's is added to the card's mana value.
FIRST_COST = {
    Upgrade.FRUCTIFICATION: 1,
    Upgrade.MENTAL: 2,
    Upgrade.COMBATIVITE: 1,
    Upgrade.SANTE: 1,
    Upgrade.BARDA: 0,
    Upgrade.PUISSANCE: 3,
    Upgrade.CARRIERE: 5,
    Upgrade.AMBITION: 2,
}
FRUCTIFICATION_GOLD = 20
FRUCTIFICATION_CARDS = 5
SANTE_LIFE = 5
MOST_PUISSANCE = 3
ABILITIES = MOST_PUISSANCE + 1
OPPOSITES = (("Druide", "Artificier"), ("Moine", "Berserker"))
EFFECTS = {
    Upgrade.FRUCTIFICATION: f"+{french.gold(FRUCTIFICATION_GOLD)}, {FRUCTIFICATION_CARDS} communes dans tes "
    "compétences, et 2 cartes de moins au deck minimum.",
    Upgrade.MENTAL: "Une carte de plus dans ta main de départ.",
    Upgrade.COMBATIVITE: "+1 de loyauté pour ton jeton.",
    Upgrade.SANTE: f"+{SANTE_LIFE}{french.NBSP}PV, au maximum comme tout de suite.",
    Upgrade.BARDA: "Une carte de ton deck ou de ta réserve te suit partout.",
    Upgrade.PUISSANCE: "La capacité suivante de ton jeton.",
    Upgrade.CARRIERE: "Une classe de plus et ses compétences, avec l’accord du MJ.",
    Upgrade.AMBITION: "Une couleur de plus, pour toi et ton jeton.",
}


@dataclass(frozen=True)
class Purchase:
    upgrade: Upgrade
    choice: str = ""  # Barda's card, Carrière's class or Ambition's colour.
    mana_value: int = 0


@dataclass(frozen=True)
class Sheet:
    """What upgrades read and change. `xp` goes below zero when a basket costs too much."""

    xp: int
    gold: int = 0
    life: int = 15
    max_life: int = 15
    hand: int = 6
    token_loyalty: int = 3
    token_unlocked: int = 1
    colours: str = ""
    classes: tuple[str, ...] = ()
    upgrades: Mapping[str, int] = field(default_factory=dict)

    def bought(self, upgrade: Upgrade) -> int:
        return self.upgrades.get(upgrade, 0)


@dataclass(frozen=True)
class Bill:
    lines: list[tuple[Purchase, int]]
    after: Sheet
    faults: list[str]  # Other than costing too much.

    @property
    def total(self) -> int:
        return sum(price for _, price in self.lines)


def cost(upgrade: Upgrade, bought: int, mana_value: int = 0, rules: HouseRules = DEFAULT) -> int:
    """The price of the next purchase, after `bought` earlier ones."""
    if upgrade == Upgrade.BARDA:
        return mana_value + bought * rules.barda_cost_rises
    return FIRST_COST[upgrade] + (0 if upgrade == Upgrade.FRUCTIFICATION else bought)


def exhausted(upgrade: Upgrade, sheet: Sheet) -> str:
    """Why it can never be bought again; empty when it can."""
    if upgrade == Upgrade.PUISSANCE and sheet.token_unlocked >= ABILITIES:
        return "Toutes les capacités du jeton sont débloquées."
    if upgrade == Upgrade.PUISSANCE and sheet.bought(upgrade) >= MOST_PUISSANCE:
        return f"Puissance s’achète {MOST_PUISSANCE} fois au plus."
    if upgrade == Upgrade.AMBITION and len(sheet.colours) >= len(Colour):
        return "Les cinq couleurs sont déjà acquises."
    return ""


def career_refusal(name: str, classes: Iterable[str]) -> str:
    for held in classes:
        if french.fold(held) == french.fold(name):
            return f"La classe {held} est déjà acquise."
        if {creation.class_of(held).name, creation.class_of(name).name} in map(set, OPPOSITES):
            return f"{name} et {held} sont des classes opposées."
    return ""


def refusal(purchase: Purchase, sheet: Sheet) -> str:
    if purchase.upgrade == Upgrade.CARRIERE:
        return career_refusal(purchase.choice, sheet.classes)
    if purchase.upgrade == Upgrade.AMBITION and purchase.choice in sheet.colours:
        return f"La couleur {Colour(purchase.choice).label.lower()} est déjà acquise."
    return exhausted(purchase.upgrade, sheet)


def price(basket: Iterable[Purchase], sheet: Sheet, rules: HouseRules = DEFAULT) -> Bill:
    """Each purchase is priced after those before it."""
    lines, faults = [], []
    for purchase in basket:
        if reason := refusal(purchase, sheet):
            faults.append(reason)
        paid = cost(purchase.upgrade, sheet.bought(purchase.upgrade), purchase.mana_value, rules)
        lines.append((purchase, paid))
        counts = {**sheet.upgrades, purchase.upgrade.value: sheet.bought(purchase.upgrade) + 1}
        sheet = replace(_improved(sheet, purchase), xp=sheet.xp - paid, upgrades=counts)
    return Bill(lines, sheet, list(dict.fromkeys(faults)))


def _improved(sheet: Sheet, purchase: Purchase) -> Sheet:
    match purchase.upgrade:
        case Upgrade.FRUCTIFICATION:
            return replace(sheet, gold=sheet.gold + FRUCTIFICATION_GOLD)
        case Upgrade.MENTAL:
            return replace(sheet, hand=sheet.hand + 1)
        case Upgrade.COMBATIVITE:
            return replace(sheet, token_loyalty=sheet.token_loyalty + 1)
        case Upgrade.SANTE:
            return replace(sheet, life=sheet.life + SANTE_LIFE, max_life=sheet.max_life + SANTE_LIFE)
        case Upgrade.PUISSANCE:
            return replace(sheet, token_unlocked=min(ABILITIES, sheet.token_unlocked + 1))
        case Upgrade.CARRIERE:
            return replace(sheet, classes=(*sheet.classes, purchase.choice))
        case Upgrade.AMBITION:
            return replace(sheet, colours=colour_string(sheet.colours + purchase.choice))
    return sheet


def within_sight(sheet: Sheet) -> list[tuple[Upgrade, int]]:
    """What banked XP is saving toward: the upgrades still too dear, nearest first, with the XP missing."""
    missing = [
        (upgrade, cost(upgrade, sheet.bought(upgrade)) - sheet.xp)
        for upgrade in Upgrade
        if upgrade != Upgrade.BARDA and not exhausted(upgrade, sheet)
    ]
    return sorted((pair for pair in missing if pair[1] > 0), key=lambda pair: pair[1])
