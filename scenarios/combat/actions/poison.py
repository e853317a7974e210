"""Poison counters, which last as long as the fight."""

from rulebook import combat, french
from scenarios.combat.actions import steps
from scenarios.combat.models import Fight, Fighter
from tables.audience import EVERYONE
from tables.journal import Recorder, action


def _count(rec: Recorder, row: Fight | Fighter, name: str, delta: int) -> tuple[str, bool]:
    """The total in words, and whether these counters are lethal."""
    rec.require(delta and row.at_least(name, -delta), "Il n’y a pas de marqueur poison à retirer.")
    rec.add(row, name, delta)
    rec.tap(row, name, delta, delta)
    total = french.count(row.peek(name), "marqueur")
    return f"{total} poison", delta > 0 and row.at_least(name, combat.LETHAL_POISON)


@action("combat.poison")
def poison_fighter(rec: Recorder, *, fighter: Fighter, delta: int) -> None:
    steps.at_stage(rec, fighter.fight, Fight.Stage.RUNNING)
    rec.require(fighter.stance == Fighter.Stance.FIGHTING, f"{fighter.character.name} ne combat pas.")
    total, lethal = _count(rec, fighter, "poison", delta)
    steps.tell(rec, fighter, f"a {total}.")
    if lethal:
        steps.set_life(rec, fighter.character, 0, "poison")


@action("combat.enemy_poison")
def poison_enemy(rec: Recorder, *, fight: Fight, delta: int) -> None:
    steps.at_stage(rec, fight, Fight.Stage.RUNNING)
    rec.require(fight.has_enemy, "Ce combat n’a pas d’adversaire du MJ.")
    total, lethal = _count(rec, fight, "enemy_poison", delta)
    rec.say(f"{fight.title} : {total}.", to=EVERYONE)
    if lethal and fight.enemy_life:
        rec.add(fight, "enemy_life", -fight.enemy_life)
        rec.say("L’adversaire succombe au poison.", to=EVERYONE)
