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


def capped_resale(price: int, charged: int, barda: bool) -> int:
    """A shop never pays more than it would charge, `charged` being its price for that seller."""
    return min(resale(price, barda), purchase(charged, barda))


def rescaled(haggled: int, before: int, after: int) -> int:
    """A haggled price keeps its share of a shelf price that changes."""
    return max(min(haggled, after, 1), (haggled * after + before // 2) // before) if before else after
