"""The free point and the upkeep."""

from collections.abc import Sequence

from characters import audiences
from characters.actions import effects
from characters.models import Character
from rulebook import french, gap, upkeep
from rulebook.terms import Characteristic
from scenarios.ending.interlude.actions import steps
from scenarios.ending.interlude.queries.state import State
from tables.journal import Recorder, action


def raise_base(rec: Recorder, character: Character, which: Characteristic) -> None:
    rec.add(character, which.value, 1)
    text = f"{character.name} : +1 en {which.label}, dont la base passe à {getattr(character, which)}."
    rec.say(text, to=audiences.public(character), about=character)


@action("ending.settle")
def settle(
    rec: Recorder,
    *,
    character: Character,
    points: Sequence[Characteristic] = (),
    pay: bool | None = None,
    taken: int | None = None,
) -> None:
    """Place free points, and pay the upkeep or not. `taken` is the MJ's own count of the PV lost."""
    current = steps.enter(rec, character)
    rec.require(len(points) <= len(current.unspent), "Ce point de caractéristique est déjà placé.")
    for earned, which in zip(current.unspent, points, strict=False):
        rec.set(earned, point=which)
        raise_base(rec, character, which)
    if pay is None:
        return
    rec.require(current.owes_upkeep, "Il n’y a pas de train de vie à régler.")
    rec.require(taken is None or rec.seat.is_mj, "Seul le MJ fixe les PV perdus.")
    pay_upkeep(rec, current, pay, taken)


def pay_upkeep(
    rec: Recorder, current: State, pay: bool, taken: int | None = None, *, refill: bool = True
) -> None:
    """Once a scenario has been played since, the rest that it paid for heals nothing."""
    character = current.character
    rec.set(steps.interlude_of(rec, current), paid=pay)
    months = gap.in_months(current.months)
    if pay:
        price = upkeep.cost(current.months, current.rules)
        effects.spend(rec, character, price)
        text = f"{character.name} paie {french.gold(price)} pour {months} de train de vie."
        change, reason = character.max_life * refill, "repos"
    else:
        text = f"{character.name} se prive pendant {months}."
        change, reason = -upkeep.hardship(character.life, current.months, taken), "privations"
    rec.say(text, to=audiences.belongings(character), about=character)
    effects.change_life(rec, character, change, reason)
