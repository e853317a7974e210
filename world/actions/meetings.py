"""What players know is game state. These are steps of other actions, which write the lines."""

from collections.abc import Iterable
from uuid import UUID

from tables.audience import MJ_ONLY, Audience
from tables.journal import Recorder, veils
from world import access
from world.models import Meeting, WorldEntry


def meet(rec: Recorder, entry: WorldEntry, audience: Audience, source: UUID | None = None) -> None:
    if audience != MJ_ONLY:
        rec.require(
            not entry.retired, f"« {entry.name} » est dans la corbeille du monde : sors-l’en d’abord."
        )
        seats = sorted(audience.seats)
        rec.create(
            Meeting(
                entry=entry, public=audience.public, seats=seats, chapter=rec.table.chapter, source=source
            )
        )
        _follow(rec, entry)


def forget(rec: Recorder, meetings: Iterable[Meeting]) -> None:
    """The entry's name leaves the journal of those who no longer know it."""
    gone = list(meetings)
    rec.retire(*gone)
    for meeting in gone:
        rec.signal(*meeting.entry.topics(), to=meeting.audience)
    for entry in dict.fromkeys(meeting.entry for meeting in gone):
        _follow(rec, entry)


def _follow(rec: Recorder, entry: WorldEntry) -> None:
    veils.restrict(rec, entry, access.readers(entry), [entry.name, *entry.former_names])
