"""An item's words reach the journal while players may see it, and leave when they may not."""

from scenarios.prep.models import Item
from tables.audience import EVERYONE, MJ_ONLY, Audience
from tables.journal import Recorder, veils
from world.actions import meetings
from world.models import Meeting

# These name nothing but the item, under whatever title it bore then.
_ABOUT_IT_ALONE = ("play.reveal", "play.complete", "play.improvise")


def set_revealed(rec: Recorder, item: Item, revealed: bool) -> bool:
    """Tells whether that changed anything."""
    return set_audience(rec, item, EVERYONE if revealed else MJ_ONLY)


def set_audience(rec: Recorder, item: Item, to: Audience) -> bool:
    changed = rec.set(item, revealed=to.public, shown_to=[] if to.public else sorted(to.seats))
    if changed:
        follow(rec, item)
    return changed


def follow(rec: Recorder, item: Item) -> None:
    readers = MJ_ONLY if item.retired else item.audience
    if subject := item.subject:
        subject.watch("@meeting")
        former = list(Meeting.objects.filter(source=item.pk))
        meetings.meet(rec, subject, readers, item.pk)
        meetings.forget(rec, former)
    # A fight that has started is public by itself.
    words = [] if item.kind == Item.Kind.FIGHT else [item.title]
    veils.restrict(rec, item, readers, words, kinds=_ABOUT_IT_ALONE)
