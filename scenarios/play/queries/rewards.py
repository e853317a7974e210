from rulebook import french
from rulebook.terms import Zone
from scenarios.prep.models import Item, ItemCard

ZONES: dict[str, Zone] = {ItemCard.Role.REWARD: Zone.RESERVE, ItemCard.Role.BARDA: Zone.BARDA}


def cards_of(item: Item) -> list[ItemCard]:
    rows = item.cards.filter(role__in=ZONES).select_related("printing__card")
    return list(rows.order_by("printing__card__folded", "pk"))


def summary(item: Item, cards: int) -> str:
    """For the MJ: "300 PO, 2 cartes et 1 XP"."""
    parts = [
        item.reward_gold and french.gold(item.reward_gold),
        cards and french.count(cards, "carte"),
        item.reward_title and french.typeset(f"le titre « {item.reward_title} »"),
        item.reward_xp and f"1{french.NBSP}XP",
    ]
    return french.listing(str(part) for part in parts if part)
