"""Where a card may go, and how a creature feels about its new holder."""

import re
from collections.abc import Collection

from rulebook.terms import BardaState, CardType, Loyalty, Origin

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
_EQUIPPED = re.compile(r"(?:equipped creature gets|équipée gagne) ([+-]\d{1,2})/([+-]\d{1,2})", re.IGNORECASE)


def suggested_loyalty(origin: str) -> Loyalty:
    return _LOYALTIES.get(Origin(origin), Loyalty.CONSCRIPT)


def can_travel(types: Collection[str], subtypes: Collection[str]) -> bool:
    """Whether a card may sit in the barda. Whether an artefact is a place is left to the MJ."""
    permanent = {CardType.CREATURE, CardType.ARTIFACT, CardType.ENCHANTMENT} & set(types)
    return bool(permanent) and CardType.LAND not in types and not {"Wall", "Shrine"} & set(subtypes)


def equipment_modifiers(text: str) -> tuple[int, int]:
    """The attaque and défense suggested by an equipment's own bonus."""
    found = _EQUIPPED.search(text.replace("−", "-"))
    return (int(found[1]), int(found[2])) if found else (0, 0)


def looks_single_use(name: str, types: Collection[str], text: str) -> bool:
    """An artefact whose use costs its own sacrifice, such as a potion."""
    itself = rf"sacrifi\w+ (?:this|cet|(?:l[ea] |l['’])?{re.escape(name)})[^.:]*:"
    is_object = CardType.ARTIFACT in types and CardType.CREATURE not in types
    return is_object and bool(re.search(itself, text, re.IGNORECASE))


def state_refusal(current: str, wanted: str, *, single_use: bool) -> str:
    """Why a barda item cannot go from one state to the other; empty when it can."""
    if current == BardaState.CONSUMED:
        return "un objet consommé ne revient qu’au début du prochain scénario"
    if wanted == BardaState.CONSUMED and not single_use:
        return "seul un objet à usage unique se consomme"
    if wanted == BardaState.CONSUMED and current == BardaState.LEFT:
        return "il faut d’abord aller le rechercher"
    return ""
