"""Deleting only retires a row, so that it can come back."""

from scenarios.prep.actions import items
from scenarios.prep.models import Item, Scenario
from tables.audience import MJ_ONLY
from tables.journal import Recorder, action


@action("prep.discard")
def discard(rec: Recorder, *, row: Scenario | Item) -> None:
    if isinstance(row, Scenario):
        played = "Un scénario commencé fait partie de la campagne : il ne se supprime pas."
        rec.require(row.state == Scenario.State.DRAFT, played)
    rec.retire(row)
    rec.signal(*row.topics(), to=items.readers(row))
    rec.say(f"« {row.title} » passe à la corbeille.", to=MJ_ONLY)


@action("prep.recover")
def recover(rec: Recorder, *, row: Scenario | Item) -> None:
    rec.restore(row)
    rec.signal(*row.topics(), to=items.readers(row))
    rec.say(f"« {row.title} » sort de la corbeille.", to=MJ_ONLY)
