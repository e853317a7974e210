"""The MJ's bonus and malus, applied to the sheet."""

from characters import audiences
from characters.actions import effects
from characters.models import Boon, Character
from rulebook.boons import Effect
from tables.journal import Recorder, action


@action("characters.boon")
def grant(rec: Recorder, *, character: Character, effect: Effect, reason: str = "", title: str = "") -> None:
    rec.create(Boon(character=character, effect=effect, reason=reason))
    _apply(rec, character, effect.life, effect.hand, heals=effect.life > 0)
    kind = "bonus" if effect.is_bonus else "malus"
    text = f"{character.name} reçoit un {kind} : {effect.label}{effects.because(reason)}."
    rec.say(text, to=audiences.private(character), about=character)
    if effect == Effect.TITLE:
        effects.add_title(rec, character, title)


@action("characters.boon_removed")
def withdraw(rec: Recorder, *, boon: Boon) -> None:
    """A titre or a barda item stays: each is removed where it is listed."""
    character, effect = boon.character, Effect(boon.effect)
    rec.retire(boon)
    _apply(
        rec,
        character,
        -effect.life,
        -effect.hand,
        heals=effect.life < 0 and character.life >= character.max_life,
    )
    kind = "bonus" if effect.is_bonus else "malus"
    text = f"{character.name} n’a plus le {kind} « {effect.label} »."
    rec.say(text, to=audiences.private(character), about=character)


def _apply(rec: Recorder, character: Character, life: int, hand: int, *, heals: bool) -> None:
    """A lower maximum is no wound: it only takes the PV above it."""
    rec.require(character.max_life + life > 0, "Il faut garder au moins 1 PV maximum.")
    rec.require(character.hand + hand >= 0, "La main de départ est déjà vide.")
    rec.add(character, "max_life", life)
    if heals:
        rec.add(character, "life", life)
    elif not character.in_fight and character.at_least("life", character.max_life + 1):
        rec.add(character, "life", character.max_life - character.life)
    rec.add(character, "hand", hand)
    rec.signal(*character.topics(), to=audiences.public(character))
