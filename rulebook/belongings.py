"""Where a card may go, and how a creature feels about its new holder."""

from collections.abc import Collection

from rulebook.terms import CardType, Loyalty, Origin

_LOYALTIES = {
    Origin.START: Loyalty.FRIEND,
    Origin.BOUGHT_WILD: Loyalty.DETACHED,
    Origin.FOUND: Loyalty.DETACHED,
    Origin.STOLEN: Loyalty.DETACHED,
    Origin.FAVOUR: Loyalty.KINDLY,
    Origin.HARVEST: Loyalty.KINDLY,
    Origin.LOOT: Loyalty.SERVANT,
    Origin.CREATED: Loyalty.SERVANT,
}


def suggested_loyalty(origin: str) -> Loyalty:
    return _LOYALTIES.get(Origin(origin), Loyalty.CONSCRIPT)


def can_travel(types: Collection[str], subtypes: Collection[str]) -> bool:
    """Whether a card may sit in the barda. Whether an artefact is a place is left to the MJ."""
    permanent = {CardType.CREATURE, CardType.ARTIFACT, CardType.ENCHANTMENT} & set(types)
    return bool(permanent) and CardType.LAND not in types and not {"Wall", "Shrine"} & set(subtypes)
