"""Undoing an entry: a new entry that applies its changes in reverse."""

from collections.abc import Iterable
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Q

from rulebook import french
from tables.audience import Audience
from tables.errors import Forceable, Refusal
from tables.journal.acting import Actor, lock, perform
from tables.journal.recorder import Recorder
from tables.models import Change, Entry, Line, Seat, Tracked
from tables.models.tracked import TRACKED

LONGEST_CHAIN = 200


def may_undo(seat: Seat, entry: Entry, phase: int) -> bool:
    """Whether this seat has the right, whatever later entries may be in the way."""
    if entry.undoes_id or entry.is_notice:
        return False
    return seat.is_mj or (entry.author_id == seat.pk and entry.phase == phase and not entry.final)


def undo(actor: Actor, *, entry: Entry) -> Entry | None:
    """Undo an entry as a player or the MJ asks. With `force`, the MJ undoes those in its way too."""
    with transaction.atomic():
        table = lock(actor.seat.table_id)
        if replayed := actor.replayed():
            return replayed
        if entry.undoes_id:
            raise Refusal("Une annulation ne s’annule pas : refais l’action.")
        if entry.is_notice:
            raise Refusal(
                "Une arrivée ou un départ ne s’annule pas : le MJ gère les places dans « Joueurs »."
            )
        if not may_undo(actor.seat, entry, table.phase):
            raise Refusal("Seul le MJ peut encore annuler cette action.")
        chain = blockers(entry)
        if chain and not (actor.seat.is_mj and actor.force):
            raise _blocked(actor.seat, chain)
        for later in chain:
            revert(Actor(actor.seat), entry=later)
        return revert(actor, entry=entry)


def revert(actor: Actor, *, entry: Entry) -> Entry | None:
    """Undo one entry, for callers that have checked the actor's right themselves."""

    def apply(rec: Recorder) -> None:
        rec.require(not Entry.objects.filter(undoes=entry).exists(), "Cette action est déjà annulée.")
        if in_the_way := _direct_blockers(entry):
            raise _blocked(actor.seat, in_the_way)
        rec.entry.undoes = entry
        _invert(rec, list(entry.changes.exclude(op=Change.Op.USE)))
        for line in entry.lines.all():
            audience = Audience(line.public, frozenset(line.seats))
            rec.say(f"Annulé : {line.text}", to=audience, about=line.about)
        for public, seats, topics in entry.signals:
            rec.signal(*topics, to=Audience(public, frozenset(map(UUID, seats))))

    try:
        return perform(actor, "undo", apply)
    except IntegrityError as error:
        raise Refusal("Annulation impossible : la partie a trop changé depuis.") from error


def blockers(entry: Entry) -> list[Entry]:
    """Every later entry that must be undone first, latest first."""
    found: dict[UUID, Entry] = {}
    pending = [entry]
    while pending:
        for later in _direct_blockers(pending.pop()):
            if later.pk not in found:
                found[later.pk] = later
                pending.append(later)
        if len(found) > LONGEST_CHAIN:
            raise Refusal("Trop d’actions en dépendent : corrige plutôt les valeurs à la main.")
    return sorted(found.values(), key=lambda later: -later.number)


def _direct_blockers(entry: Entry) -> list[Entry]:
    own: dict[UUID, list[Change]] = {}
    for change in entry.changes.exclude(op=Change.Op.USE):
        own.setdefault(change.subject, []).append(change)
    if any(change.field == "chapter" for change in own.get(entry.table_id, ())):
        # Whatever happened in a chapter depends on its opening.
        since = Entry.objects.standing().filter(table=entry.table_id, number__gt=entry.number)
        return list(since.order_by("-number"))
    later = Change.objects.filter(
        Q(subject__in=own, entry__table=entry.table_id, entry__number__gt=entry.number),
        Q(entry__undoes__isnull=True, entry__undone_by__isnull=True),
    )
    ids = {change.entry_id for change in later if any(_clash(mine, change) for mine in own[change.subject])}
    return list(Entry.objects.filter(pk__in=ids).order_by("-number"))


def _clash(earlier: Change, later: Change) -> bool:
    model = TRACKED[earlier.model]
    if earlier.model != later.model:
        return False
    if earlier.op == Change.Op.CREATE or "retired" in (earlier.field, later.field):
        return True
    if later.op == Change.Op.USE:
        return later.field == earlier.field
    commutes = [change.op == Change.Op.ADD and change.field in model.commuting for change in (earlier, later)]
    if all(commutes):
        return False
    if any(commutes) or model.independent_fields:
        return earlier.field == later.field
    return True


def _invert(rec: Recorder, changes: list[Change]) -> None:
    # Keyed by model too: a campaign has its table's id.
    rows: dict[tuple[str, UUID], Tracked] = {(rec.table.journal_key, rec.table.pk): rec.table}
    for key in {change.model for change in changes} - {rec.table.journal_key}:
        subjects = [change.subject for change in changes if change.model == key]
        rows.update({(key, row.pk): row for row in TRACKED[key].everything.filter(pk__in=subjects)})
    for change in reversed(changes):
        row = rows[change.model, change.subject]
        if not rec.seat.is_mj and (reason := row.undo_refusal(change.field)):
            raise Refusal(reason)
        if change.op == Change.Op.CREATE:
            rec.retire(row)
        elif change.op == Change.Op.SET:
            rec.set(row, **{change.field: change.before})
        elif getattr(row, change.field) < change.after:
            raise Refusal("Annulation impossible : ce qui a été gagné est déjà dépensé ou perdu.")
        else:
            rec.add(row, change.field, -change.after)
    for row in rows.values():
        for name, ceiling in row.ceilings().items():
            rec.add(row, name, min(0, ceiling - getattr(row, name)))


def _blocked(seat: Seat, chain: list[Entry]) -> Refusal:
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
