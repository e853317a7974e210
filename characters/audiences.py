"""Who is told about what happens to a character. The party hears of the rest, through `EVERYONE`."""

from characters.models import Character, Condition
from tables.audience import EVERYONE, MJ_ONLY, Audience, only


def private(character: Character) -> Audience:
    """Mission, XP, notes, whispers and secret gains."""
    return only(character.seat_id)


def belongings(character: Character) -> Audience:
    """PO, cards, decks, knowledge, history, contacts and locked abilities."""
    return public(character) if character.campaign.has_open_sheets else private(character)


def of_condition(character: Character, visibility: str) -> Audience:
    if visibility == Condition.Visibility.PARTY:
        return public(character)
    return private(character) if visibility == Condition.Visibility.OWNER else MJ_ONLY


def public(character: Character) -> Audience:
    """What the party sees, once it knows of the character."""
    return private(character) if character.is_draft else EVERYONE
