"""An item's words reach the journal while players may see it, and leave when they may not."""

from scenarios.prep.models import Item
from tables.audience import EVERYONE, MJ_ONLY
from tables.journal import Recorder, veils

# These name nothing but the item, under whatever title it bore then.
_ABOUT_IT_ALONE = ("play.reveal", "play.complete")


def set_revealed(rec: Recorder, item: Item, revealed: bool) -> bool:
    """Tells whether that changed anything."""
    changed = rec.set(item, revealed=revealed)
    if changed:
        follow(rec, item)
    return changed


def follow(rec: Recorder, item: Item) -> None:
    readers = EVERYONE if item.revealed and not item.retired else MJ_ONLY
    # A fight that has started is public by itself.
    words = [] if item.kind == Item.Kind.FIGHT else [item.title]
    veils.restrict(rec, item, readers, words, kinds=_ABOUT_IT_ALONE)
