"""Deleting only retires a row, so that it can come back."""

from scenarios.prep.actions import disclosure, items
from scenarios.prep.models import Item, Scenario
from shops.models import Shop
from tables.audience import MJ_ONLY
from tables.journal import Recorder, action
from tables.models import Change


@action("prep.discard")
def discard(rec: Recorder, *, row: Scenario | Item) -> None:
    if isinstance(row, Scenario):
        played = "Un scénario commencé fait partie de la campagne : il ne se supprime pas."
        rec.require(row.state == Scenario.State.DRAFT, played)
    rec.retire(row)
    if isinstance(row, Item):
        disclosure.follow(rec, row)
    rec.signal(*row.topics(), to=items.readers(row))
    rec.say(f"« {row.title} » passe à la corbeille.", to=MJ_ONLY)


@action("prep.recover")
def recover(rec: Recorder, *, row: Scenario | Item) -> None:
    if isinstance(row, Scenario):
        # Undoing an import takes its shops away with it.
        retirings = Change.objects.filter(field="retired", after=True)
        with_it = retirings.filter(entry__in=retirings.filter(subject=row.pk).values("entry"))
        rec.restore(*Shop.everything.filter(scenarios=row, pk__in=with_it.values("subject")))
    elif row.is_main and row.scenario.items.filter(is_main=True).exclude(pk=row.pk).exists():
        Item.everything.filter(pk=row.pk).update(is_main=False)
    rec.restore(row)
    if isinstance(row, Item):
        disclosure.follow(rec, row)
    rec.signal(*row.topics(), to=items.readers(row))
    rec.say(f"« {row.title} » sort de la corbeille.", to=MJ_ONLY)
