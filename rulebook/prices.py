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


def listed(known: int | None, rarity: str, rules: HouseRules = DEFAULT) -> tuple[int, bool]:
    """A card's price, and whether it is only an estimate."""
    return (estimate(rarity, rules), True) if known is None else (known, False)


def scaled(price: int, percent: int) -> int:
    """Moved by so many per cent, to the nearest PO. What had a price never becomes free."""
    return max(min(price, 1), (price * (100 + percent) + 50) // 100)
