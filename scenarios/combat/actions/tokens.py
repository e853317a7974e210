"""The planeswalker token during a fight."""

from rulebook import abilities, combat, french
from scenarios.combat.actions import steps
from scenarios.combat.models import Fight, Fighter, Place
from tables.audience import EVERYONE
from tables.journal import Recorder, action


def _check(rec: Recorder, fighter: Fighter) -> None:
    steps.at_stage(rec, fighter.fight, Fight.Stage.RUNNING)
    rec.require(fighter.stance == Fighter.Stance.FIGHTING, f"{fighter.character.name} ne combat pas.")
    rec.rely(fighter, "token")


def _move_loyalty(rec: Recorder, fighter: Fighter, delta: int, reason: str = "") -> None:
    """Using the token puts it into play: it costs nothing, so nobody has to say so first."""
    _check(rec, fighter)
    rec.require(fighter.token != Place.GONE, "Ce jeton a quitté le champ de bataille.")
    rec.set(fighter, token=Place.IN_PLAY)
    rec.add(fighter, "loyalty", max(delta, -fighter.loyalty))
    text = f"Jeton {french.of(fighter.character.name)} : loyauté {fighter.loyalty}{reason}."
    rec.say(text, to=EVERYONE, about=fighter.character)
    if not fighter.loyalty:
        _lose(rec, fighter)


def _lose(rec: Recorder, fighter: Fighter) -> None:
    rec.set(fighter, token=Place.GONE, skips=fighter.skips + 1)
    steps.tell(rec, fighter, "perd son jeton et passera son prochain tour.")


@action("combat.loyalty")
def change_loyalty(rec: Recorder, *, fighter: Fighter, delta: int) -> None:
    rec.tap(fighter, "loyalty", delta, delta)
    _move_loyalty(rec, fighter, delta)


@action("combat.ability")
def use_ability(rec: Recorder, *, fighter: Fighter, slot: int, x: int = 0) -> None:
    character = fighter.character
    unlocked = character.token_abilities[: character.token_unlocked]
    rec.require(0 <= slot < len(unlocked), "Cette capacité n’est pas débloquée.")
    cost = unlocked[slot]["cost"]
    delta = combat.loyalty_change(cost, x)
    rec.rule(fighter.loyalty + delta >= 0, f"Le jeton n’a que {fighter.loyalty} de loyauté.")
    shown = abilities.shown_cost(cost.replace("X", str(x)))
    _move_loyalty(rec, fighter, delta, f" ({shown} : {unlocked[slot]['text'].rstrip('.')})")


@action("combat.token")
def move_token(rec: Recorder, *, fighter: Fighter, place: str) -> None:
    _check(rec, fighter)
    if place == Place.GONE:
        rec.require(fighter.token == Place.IN_PLAY, "Ce jeton n’est pas sur le champ de bataille.")
        _lose(rec, fighter)
    elif fighter.token != Place.IN_PLAY:
        rec.rule(fighter.token == Place.WAITING, "Un jeton perdu ne revient qu’au prochain combat.")
        rec.set(fighter, token=Place.IN_PLAY, loyalty=fighter.character.token_loyalty)
        steps.tell(rec, fighter, "lance son jeton.")
