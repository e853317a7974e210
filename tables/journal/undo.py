"""Undoing an entry: a new entry that applies its changes in reverse."""

import uuid
from collections.abc import Iterable, Sequence
from itertools import groupby

from django.db import IntegrityError, transaction

from rulebook import french
from tables.audience import Audience
from tables.errors import Forceable, Refusal
from tables.journal import dependents, invariants
from tables.journal.acting import Actor, lock, perform
from tables.journal.recorder import Recorder
from tables.models import Change, Entry, Line, Seat
from tables.models.journal import UNDO

TOO_CHANGED = "Annulation impossible : la partie a trop changé depuis."


def may_undo(seat: Seat, entry: Entry, phase: int) -> bool:
    """Whether this seat has the right, whatever later entries may be in the way."""
    if entry.undoes_id or entry.is_notice:
        return False
    return seat.is_mj or (entry.is_by_player(seat) and entry.phase == phase and not entry.final)


@transaction.atomic
def undo(actor: Actor, *, entry: Entry) -> Entry | None:
    """Undo an entry as a player or the MJ asks. With `force`, the MJ undoes those in its way too."""
    table = lock(actor.seat.table_id)
    if replayed := actor.replayed():
        return replayed
    if entry.is_notice or entry.undoes_id:
        raise Refusal("Une arrivée ou un départ ne s’annule pas : le MJ gère les places dans « Joueurs ».")
    if not may_undo(actor.seat, entry, table.phase):
        raise Refusal("Seul le MJ peut encore annuler cette action.")
    return revert(actor, entry)


@transaction.atomic
def revert(actor: Actor, *entries: Entry) -> Entry | None:
    """Undo entries as one batch, for callers that hold the lock and have checked the actor's right."""
    own = list(Entry.objects.filter(pk__in=dependents.with_runs(entry.pk for entry in entries)))
    if Entry.objects.filter(undoes__in=own).exists():
        raise Refusal("Cette action est déjà annulée.")
    chain = dependents.in_the_way(own)
    if chain and not (actor.seat.is_mj and actor.force):
        raise _blocked(actor.seat, chain)
    batch = sorted([*chain, *own], key=lambda entry: -entry.number)
    mark = uuid.uuid4()
    # By the id of a run's earlier tap: the run's last entry, whose lines tell it, and its latest undo.
    runs: dict[uuid.UUID | None, tuple[Entry, Entry | None]] = {}
    made = None
    with invariants.kept(actor.seat.table_id):
        for entry in batch:
            told, previous = runs.get(entry.pk, (entry, None))
            made = _revert(actor if entry is batch[-1] else Actor(actor.seat), entry, told, previous, mark)
            runs[entry.continues_id] = (told, made)
    return made


def _revert(actor: Actor, entry: Entry, told: Entry, previous: Entry | None, mark: uuid.UUID) -> Entry | None:
    def apply(rec: Recorder) -> None:
        rec.entry.undoes, rec.entry.continues = entry, previous
        rec.note(batch=mark)
        replay(rec, list(entry.changes.exclude(op=Change.Op.USE)), backwards=True)
        retell(rec, told, "Annulé : ")

    try:
        return perform(actor, UNDO, apply)
    except IntegrityError as error:
        raise Refusal(TOO_CHANGED) from error


def retell(rec: Recorder, entry: Entry, prefix: str = "") -> None:
    for line in entry.lines.all():
        audience = Audience(line.public, frozenset(line.seats))
        rec.say(prefix + line.text, to=audience, about=line.about, formality=line.formality)
    for public, seats, topics in entry.signals:
        rec.signal(*topics, to=Audience(public, frozenset(map(uuid.UUID, seats))))


def replay(rec: Recorder, changes: Sequence[Change], *, backwards: bool) -> None:
    """Apply changes again, or their inverses. Neighbours that do the same to their rows share a query."""
    rows = dependents.rows_of(changes) | {(rec.table.journal_key, rec.table.pk): rec.table}

    def effect(change: Change) -> tuple[str, str, str, object]:
        if change.op == Change.Op.CREATE:
            return change.model, Change.Op.SET, "retired", backwards
        value = change.before if change.op == Change.Op.SET and backwards else change.after
        return change.model, change.op, change.field, value

    for (_, op, name, value), alike in groupby(changes[::-1] if backwards else changes, effect):
        group = list(alike)
        touched = [rows[change.model, change.subject] for change in group]
        for row in touched if backwards and not rec.seat.is_mj else ():
            rec.objection(row.undo_refusal(group[0].field))
        if op == Change.Op.SET:
            rec.set_all(touched, **{name: value})
            continue
        for change, row in zip(group, touched, strict=True):
            if op == Change.Op.USE:
                rec.repeat(change)
            else:
                delta = -change.after if backwards else change.after
                rec.require(getattr(row, name) + delta >= 0, TOO_CHANGED)
                rec.add(row, name, delta)


def _blocked(seat: Seat, chain: list[Entry]) -> Refusal:
    superseded = {entry.continues_id for entry in chain}
    chain = [entry for entry in chain if entry.pk not in superseded]
    if seat.is_mj:
        named = " ; ".join(_first_lines(seat, chain[:3])) + (" ; …" if len(chain) > 3 else "")
        later = french.count(
            len(chain), "action plus récente en dépend", "actions plus récentes en dépendent"
        )
        return Forceable(f"{later} : {named}", confirm="Tout annuler")
    # A player is told of the latest entry that they can read, and of no other.
    for text in _first_lines(seat, chain):
        return Refusal(f"Une action plus récente en dépend : « {text} » Annule-la d’abord, ou demande au MJ.")
    return Refusal("Seul le MJ peut encore annuler cette action.")


def _first_lines(seat: Seat, entries: Iterable[Entry]) -> Iterable[str]:
    for entry in entries:
        if line := Line.objects.filter(entry=entry).seen_by(seat).first():
            yield line.text
