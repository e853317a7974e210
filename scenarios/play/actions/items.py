"""Putting prepared items before the party."""

from scenarios.play.actions.scenario import NOT_UNDER_WAY
from scenarios.play.models import Reveal
from scenarios.prep.actions.disclosure import set_revealed
from scenarios.prep.models import Item
from tables.audience import EVERYONE, MJ_ONLY
from tables.journal import Recorder, action

SETTINGS = (Item.Kind.SCENE, Item.Kind.PLACE)


@action("play.reveal")
def reveal(rec: Recorder, *, item: Item) -> None:
    """Reveal an item, or bring one that the party already knows back to the fore."""
    rec.require(item.scenario.under_way, NOT_UNDER_WAY)
    verb = "révèle" if set_revealed(rec, item, True) else "montre à nouveau"
    rec.create(Reveal(item=item))
    rec.rely(item, "revealed")
    rec.note(item=item.pk)
    rec.say(f"Le MJ {verb} « {item.title} ».", to=EVERYONE)


@action("play.hide")
def hide(rec: Recorder, *, item: Item) -> None:
    rec.require(item.scenario.under_way, NOT_UNDER_WAY)
    if set_revealed(rec, item, False):
        rec.say(f"Les joueurs ne voient plus « {item.title} ».", to=MJ_ONLY)
        rec.signal("scenario", to=EVERYONE)


@action("play.complete")
def complete(rec: Recorder, *, item: Item, done: bool = True) -> None:
    rec.require(item.scenario.under_way, NOT_UNDER_WAY)
    if not rec.set(item, done=done):
        return
    rec.note(item=item.pk, done=done)
    if item.kind == Item.Kind.QUEST:
        text = f"Quête {'accomplie' if done else 'rouverte'} : {item.title}."
        rec.say(text, to=EVERYONE if item.revealed else MJ_ONLY)
    else:
        rec.say(f"{'Fait' if done else 'À refaire'} : {item.title}.", to=MJ_ONLY)
