"""Taking an undo back: each entry that it undid is written again, as a new entry."""

from collections.abc import Sequence
from uuid import UUID

from django.db import IntegrityError, transaction

from rulebook import french
from tables.audience import only
from tables.errors import Refusal
from tables.journal import dependents, invariants, undo
from tables.journal.acting import Actor, lock, perform
from tables.journal.recorder import Recorder
from tables.models import Change, Entry, Seat
from tables.models.journal import REDO, UNDO
from tables.models.tracked import WHOLE

TOUCHED = "Trop tard pour rétablir : la partie a changé depuis. Refais plutôt l’action."


def may_redo(seat: Seat, entry: Entry) -> bool:
    return bool(entry.undoes_id) and (seat.is_mj or entry.is_by_player(seat))


def is_in_time(entry: Entry) -> bool:
    """Whether nothing since this undo would have `redo` refused."""
    try:
        _originals(entry)
    except Refusal:
        return False
    return True


@transaction.atomic
def redo(actor: Actor, *, entry: Entry) -> Entry | None:
    """`entry` is any of the undos that one gesture made."""
    lock(actor.seat.table_id)
    if replayed := actor.replayed():
        return replayed
    if not may_redo(actor.seat, entry):
        raise Refusal("Seul le MJ peut rétablir cette action.")
    originals = _originals(entry)
    copies: dict[UUID | None, Entry | None] = {}
    with invariants.kept(entry.table_id):
        for original in originals:
            copies[original.pk] = _write_again(actor.seat, original, copies.get(original.continues_id))

    def tell(rec: Recorder) -> None:
        rec.note(redone=[original.pk for original in originals])
        number = len(originals) - sum(bool(original.continues_id) for original in originals)
        rec.say(f"{french.count(number, 'action rétablie', 'actions rétablies')}.", to=only(rec.seat.pk))

    return perform(actor, REDO, tell)


def _originals(entry: Entry) -> list[Entry]:
    """What the gesture that made this undo undid, earliest first, unless it is too late for them."""
    entries = Entry.objects.filter(table=entry.table_id)
    undos = entries.filter(pk=entry.pk)
    if "batch" in entry.data:
        undos = entries.filter(kind=UNDO, data__batch=entry.data["batch"])
    batch = list(undos.select_related("undoes__author").order_by("-number"))
    originals = [each.undoes for each in batch if each.undoes]
    _check_untouched(
        originals, list(entries.filter(number__gt=batch[0].number)[: dependents.LONGEST_CHAIN + 1])
    )
    return originals


def _write_again(seat: Seat, original: Entry, previous: Entry | None) -> Entry | None:
    def apply(rec: Recorder) -> None:
        rec.entry.continues, rec.entry.chapter = previous, original.chapter
        rec.entry.phase, rec.entry.data = original.phase, original.data
        undo.replay(rec, list(original.changes.all()), backwards=False)
        undo.retell(rec, original)

    try:
        author = seat if original.author.removed else original.author
        return perform(Actor(author), original.kind, apply, final=original.final)
    except IntegrityError as error:
        raise Refusal(TOUCHED) from error


def _check_untouched(originals: Sequence[Entry], since: Sequence[Entry]) -> None:
    redone = {pk for each in since if each.kind == REDO for pk in each.data["redone"]}
    if str(originals[0].pk) in redone:
        raise Refusal("Cette action est déjà rétablie.")
    if len(since) > dependents.LONGEST_CHAIN:
        raise Refusal(TOUCHED)
    (wrote, read), (written_since, read_since) = _footprint(originals), _footprint(since)
    both = {name for _, name in wrote & written_since if not name.startswith("@")}
    if (
        both
        or read & written_since
        or wrote & read_since
        or any(key[1] == "chapter" for key in written_since)
    ):
        raise Refusal(TOUCHED)


def _footprint(entries: Sequence[Entry]) -> tuple[set[tuple[UUID, str]], set[tuple[UUID, str]]]:
    """What these entries wrote and what they read, as (row, field or facet); "" is the row's existence."""
    changes = list(Change.objects.filter(entry__in=entries))
    writes = [change for change in changes if change.op != Change.Op.USE]
    rows = dependents.rows_of(writes)
    wrote = {(pk, facet) for facet, parents in dependents.facets_of(writes, rows).items() for pk in parents}
    read = {(change.subject, "") for change in changes}
    for change in changes:
        if change.op == Change.Op.USE:
            read.update(
                (change.subject, name) for name in ([change.field] if change.field else change.after or [])
            )
        else:
            wrote |= {(change.subject, change.field.replace("retired", "")), (change.subject, WHOLE)}
    independent = {pk for (_, pk), row in rows.items() if row.independent_fields}
    return {key for key in wrote if key[1] != WHOLE or key[0] not in independent}, read
