"""Who sits at a table. The journal tells each change, but none is game state, so none can be undone."""

import secrets
from uuid import UUID

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db import transaction
from django.db.models import QuerySet

from rulebook import french
from tables import waiting
from tables.audience import EVERYONE
from tables.errors import Invalid, Refusal
from tables.joining import farewells
from tables.joining.queries import claimable
from tables.journal import Actor, action
from tables.journal.acting import lock, perform
from tables.journal.recorder import Recorder
from tables.live import signals
from tables.models import Entry, Farewell, Job, Seat, SeatClaim, User

TOPIC = "seats"
MOST_SEATS = 100
_QUICK_TO_DELETE = 300  # Entries.


def namesake(table_id: UUID, name: str) -> Seat | None:
    seats = Seat.objects.filter(table=table_id, removed=False)
    return next((seat for seat in seats if french.fold(seat.name) == french.fold(name)), None)


def _tell(rec: Recorder, text: str) -> None:
    rec.say(text, to=EVERYONE)
    rec.signal(TOPIC, to=EVERYONE)


@transaction.atomic
def sit(table_id: UUID, *, user: User, name: str) -> Seat:
    """This user's seat, made if they have none."""
    lock(table_id)
    seats = Seat.objects.filter(table=table_id)
    if seat := seats.held_by(user).first():
        if seat.removed:
            raise Refusal("Tu ne fais plus partie de cette table : demande qu’on t’y fasse revenir.")
        return seat
    if other := namesake(table_id, name):
        advice = "Ajoute" if other.is_mj else "Si c’est toi, reprends ta place ci-dessous ; sinon, ajoute"
        raise Invalid({"name": [f"Il y a déjà {other.name} à cette table. {advice} une initiale."]})
    if seats.filter(removed=False).count() >= MOST_SEATS:
        raise Refusal(f"Cette table est complète : {MOST_SEATS} places au plus.")
    SeatClaim.objects.filter(user=user, seat__table=table_id).delete()
    seat = Seat.objects.create(table_id=table_id, user=user, name=name)
    perform(Actor(seat), "seat.join", lambda rec: _tell(rec, f"{name} rejoint la table."))
    return seat


def hold_claimable(table_id: UUID, seat_id: UUID) -> Seat:
    """A seat that may be asked for, with its table locked until the caller's transaction ends."""
    lock(table_id)
    seat = claimable(table_id).filter(pk=seat_id).first()
    if seat is None:
        raise Refusal("Cette place n’est plus proposée : recharge la page.")
    return seat


def ask(seat: Seat, *, user: User, door: str) -> SeatClaim:
    """Ask for an existing seat, under its table's lock. One person has one request at a time at a table."""
    if Seat.objects.held_by(user).filter(table=seat.table_id, removed=False).exists():
        raise Refusal("Tu as déjà une place à cette table.")
    waiting = SeatClaim.objects.waiting().filter(seat__table=seat.table_id)
    if claim := waiting.filter(user=user, seat=seat).first():
        return claim
    SeatClaim.objects.filter(user=user, seat__table=seat.table_id).delete()
    free = sorted(set(range(100, 1000)) - set(waiting.values_list("code", flat=True)))
    if not free:
        raise Refusal("Trop de demandes attendent déjà : réessaie plus tard.")
    signals.send(seat.table_id, [TOPIC], to=EVERYONE)
    return seat.claims.create(user=user, code=secrets.choice(free), door=door)


@action("seat.remove")
def remove(rec: Recorder, *, seat: Seat) -> None:
    rec.require(not seat.is_mj and seat != rec.seat, "Cette place ne peut pas être retirée.")
    if Seat.objects.filter(pk=seat.pk, is_mj=False, removed=False).update(removed=True):
        farewells.leave([seat.user_id, seat.account_id], seat.table_id, Farewell.Reason.REMOVED)
        close_claims(seat.claims.all())
        signals.cut_off(seat.table_id, seat.pk)
        _tell(rec, f"{seat.name} ne fait plus partie de la table.")


@action("seat.restore")
def bring_back(rec: Recorder, *, seat: Seat) -> None:
    name, rank = seat.name, 1
    while namesake(seat.table_id, name):
        rank += 1
        name = f"{seat.name[:55]} {rank}"
    if Seat.objects.filter(pk=seat.pk, removed=True).update(removed=False, name=name):
        _tell(rec, f"{name} revient à la table.")


@action("seat.rebind")
def grant(rec: Recorder, *, claim: SeatClaim, replaced: bool = False) -> None:
    """Give this one seat to whoever asked. Its former device loses it; so does its account if `replaced`."""
    waiting = SeatClaim.objects.waiting().filter(pk=claim.pk)
    rec.require(waiting.update(state=SeatClaim.State.GRANTED), "Cette demande n’est plus en attente.")
    held = Seat.objects.held_by(claim.user_id).filter(table=rec.table)
    rec.require(not held.filter(removed=False).exists(), "Cette personne a déjà une place à la table.")
    held.update(user=None, account=None)
    account = None if replaced else claim.account_kept
    losing = {claim.seat.user_id, claim.seat.account_id} - {account.pk if account else None}
    farewells.leave(losing, rec.table.pk, Farewell.Reason.REPLACED)
    Seat.objects.filter(pk=claim.seat_id).update(user=claim.user_id, account=account)
    close_claims(claim.seat.claims.all())
    signals.cut_off(rec.table.pk, claim.seat_id)
    _wake(claim)
    _tell(rec, f"{claim.seat.name} reprend sa place sur un nouvel appareil.")


def close_claims(claims: QuerySet[SeatClaim]) -> None:
    """Refuse those still waiting, and tell their screens."""
    waiting = claims.filter(state=SeatClaim.State.WAITING)
    closed = list(waiting.select_related("seat"))
    waiting.update(state=SeatClaim.State.REFUSED)
    for claim in closed:
        _wake(claim)
        signals.send(claim.seat.table_id, [TOPIC], to=EVERYONE)


def _wake(claim: SeatClaim) -> None:
    # Someone who waits has no seat, and must hear nothing of the table: a claim is a channel of its own.
    signals.send(claim.pk, [TOPIC], to=EVERYONE)


@transaction.atomic
def delete_table(table_id: UUID) -> None:
    """Delete a table with all that hangs on it, and the guests whose only seat was there."""
    if Entry.objects.filter(table=table_id)[_QUICK_TO_DELETE:].exists():
        waiting.long_work(Job.Kind.DELETION)
    table = lock(table_id)
    claims = SeatClaim.objects.filter(seat__table=table)
    people = {*table.seats.values_list("user", flat=True), *claims.values_list("user", flat=True)} - {None}
    others = table.seats.filter(removed=False).exclude(is_mj=True, is_second=False)
    for holders in others.values_list("user", "account"):
        farewells.leave(holders, table_id, Farewell.Reason.DELETED)
    close_claims(claims)
    table.delete()
    guests = User.objects.filter(pk__in=people, is_mj=False, password__startswith=UNUSABLE_PASSWORD_PREFIX)
    guests.filter(seats=None, claims=None).delete()
    signals.cut_off(table_id)
