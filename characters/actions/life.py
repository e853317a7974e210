"""PV, which a player changes from any page."""

from characters.actions import effects
from characters.models import Character
from tables.journal import Recorder, action


@action("characters.life")
def change_life(rec: Recorder, *, character: Character, delta: int) -> None:
    applied = effects.change_life(rec, character, delta, tap=True)
    limit = "a déjà tous ses PV" if delta > 0 else "est déjà KO"
    rec.require(applied or not delta, f"{character.name} {limit}.")
