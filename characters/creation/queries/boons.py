from characters.creation.actions.draft import identity_of
from characters.models import Character
from rulebook import boons


def suggestions(character: Character) -> list[boons.Suggestion]:
    """Those that the MJ has not applied."""
    applied = set(character.boons.values_list("reason", flat=True))
    return [each for each in boons.suggest(identity_of(character)) if each.reason not in applied]
