"""Writing a token."""

from characters import audiences
from characters.creation.actions import steps
from characters.creation.queries import steps as step_queries
from characters.models import Character
from rulebook import abilities, french
from tables.journal import Recorder, action


@action("characters.token")
def write(
    rec: Recorder, *, character: Character, loyalty: int, unlocked: int, written: list[dict[str, str]]
) -> None:
    steps.check_open(rec, character)
    if character.is_draft and loyalty != character.token_loyalty:
        rec.rule(loyalty in abilities.USUAL_LOYALTY, "Un jeton commence avec une loyauté de 2, 3 ou 4.")
    changed = rec.set(character, token_loyalty=loyalty, token_unlocked=unlocked, token_abilities=written)
    if steps.complete(rec, character, step_queries.TOKEN) or changed:
        text = f"Le jeton {french.of(character.name)} est à jour."
        rec.say(text, to=audiences.public(character), about=character)
