"""Prices, in PO."""

from rulebook.house import DEFAULT, HouseRules

BARDA_PURCHASE_FACTOR = 50
BARDA_RESALE_FACTOR = 30


def estimate(rarity: str, rules: HouseRules = DEFAULT) -> int:
    price: int = getattr(rules, f"estimate_{rarity}")
    return price


def purchase(price: int, barda: bool) -> int:
    return price * BARDA_PURCHASE_FACTOR if barda else price


def resale(price: int, barda: bool) -> int:
    return price * BARDA_RESALE_FACTOR if barda else price // 2
