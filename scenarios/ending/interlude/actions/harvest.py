from collections import Counter
from collections.abc import Sequence

from characters import audiences
from characters.models import Character
from rulebook import gap
from rulebook import harvest as harvest_rules
from rulebook.harvest import Lot
from rulebook.terms import Rarity
from scenarios.ending.interlude.actions import steps
from scenarios.ending.models import Debt
from scenarios.ending.owed.actions import owe
from tables.journal import Recorder, action


@action("ending.harvest")
def harvest(rec: Recorder, *, character: Character, lots: Sequence[Lot]) -> None:
    current = steps.enter(rec, character)
    interlude = steps.interlude_of(rec, current)
    rec.require(interlude.harvested is None, "La récolte est déjà faite.")
    rec.require(
        all(lot.rarity in harvest_rules.TABLE.get(lot.points, ()) for lot in lots),
        "Ce choix n’est pas dans la table des récoltes.",
    )
    rec.objection(" ".join(harvest_rules.faults(lots, interlude.reputations, current.harvest_points)))
    points = sum(lot.points for lot in lots)
    rec.set(interlude, harvested=points)
    spent = f"récolte pendant {gap.told(points * gap.WEEKS_A_POINT)}" if points else "ne récolte rien"
    rec.say(f"{character.name} {spent}.", to=audiences.belongings(character), about=character)
    cards: Counter[tuple[str, Rarity]] = Counter()
    for lot in lots:
        cards[lot.plane, lot.rarity] += lot.cards
    for (plane, rarity), number in cards.items():
        owe(rec, character, Debt.Reason.HARVEST, rarity, number, plane)
