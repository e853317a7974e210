"""The harvest, the free point and the upkeep."""

from collections import Counter
from collections.abc import Sequence

from characters import audiences, effects
from characters.models import Character
from rulebook import french, gap, upkeep
from rulebook import harvest as harvest_rules
from rulebook.harvest import Lot
from rulebook.terms import Characteristic, Rarity
from scenarios.ending.interlude import state
from scenarios.ending.models import Debt
from scenarios.ending.owed.actions import owe
from tables.journal import Recorder, action


@action("ending.harvest")
def harvest(rec: Recorder, *, character: Character, lots: Sequence[Lot]) -> None:
    current = state.enter(rec, character)
    interlude = state.interlude_of(rec, current)
    rec.require(interlude.harvested is None, "La récolte est déjà faite.")
    rec.require(
        all(lot.rarity in harvest_rules.TABLE.get(lot.points, ()) for lot in lots),
        "Ce choix n’est pas dans la table des récoltes.",
    )
    if faults := " ".join(harvest_rules.faults(lots, interlude.reputations, current.harvest_points)):
        rec.rule(False, faults)
    points = sum(lot.points for lot in lots)
    rec.set(interlude, harvested=points)
    spent = f"récolte pendant {gap.told(points * gap.WEEKS_A_POINT)}" if points else "ne récolte rien"
    rec.say(f"{character.name} {spent}.", to=audiences.belongings(character), about=character)
    cards: Counter[tuple[str, Rarity]] = Counter()
    for lot in lots:
        cards[lot.plane, lot.rarity] += lot.cards
    for (plane, rarity), number in cards.items():
        owe(rec, character, Debt.Reason.HARVEST, rarity, number, plane)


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
    current = state.enter(rec, character)
    rec.require(len(points) <= len(current.unspent), "Ce point de caractéristique est déjà placé.")
    for earned, which in zip(current.unspent, points, strict=False):
        rec.set(earned, point=which)
        raise_base(rec, character, which)
    if pay is None:
        return
    rec.require(current.owes_upkeep, "Il n’y a pas de train de vie à régler.")
    rec.require(taken is None or rec.seat.is_mj, "Seul le MJ fixe les PV perdus.")
    rec.set(state.interlude_of(rec, current), paid=pay)
    months = gap.in_months(current.months)
    if pay:
        price = upkeep.cost(current.months, current.rules)
        effects.spend(rec, character, price)
        text = f"{character.name} paie {french.gold(price)} pour {months} de train de vie."
        change, reason = character.max_life, "repos"
    else:
        text = f"{character.name} se prive pendant {months}."
        change, reason = -upkeep.hardship(character.life, current.months, taken), "privations"
    rec.say(text, to=audiences.belongings(character), about=character)
    effects.change_life(rec, character, change, reason)
