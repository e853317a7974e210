"""Who leads a table: its first MJ, and the seconds whom they name. No change of seat can be undone."""

from django.utils import timezone

from tables.audience import EVERYONE
from tables.joining import farewells
from tables.joining.actions import seats
from tables.journal import action
from tables.journal.recorder import Recorder
from tables.live import signals
from tables.models import Farewell, Seat


@action("seat.second")
def name_second(rec: Recorder, *, seat: Seat) -> None:
    _require_first(rec)
    _require_present(rec, seat)
    if not seat.is_mj:
        _seat_as_mj(seat, is_second=True)
        _tell(rec, f"{seat.name} passe derrière l’écran, comme second MJ.")


@action("seat.unsecond")
def dismiss_second(rec: Recorder, *, seat: Seat) -> None:
    if seat != rec.seat:
        _require_first(rec)
    if step_down(seat):
        _tell(rec, f"{seat.name} quitte l’écran du MJ et retrouve sa place à la table.")


@action("seat.handover")
def pass_lead(rec: Recorder, *, seat: Seat) -> None:
    """The first MJ stays as a second. The new one's seat is their password account's alone."""
    _require_first(rec)
    _require_present(rec, seat)
    rec.require(seat != rec.seat, "Tu mènes déjà cette campagne.")
    account = seat.password_account
    rec.require(account, f"{seat.name} doit d’abord se choisir un mot de passe, dans « Mon compte ».")
    if seat.user != account:
        farewells.leave([seat.user_id], seat.table_id, Farewell.Reason.HANDED)
    _seat_as_mj(seat, is_second=False, user=account, account=None)
    _seat_as_mj(rec.seat, is_second=True)
    _tell(rec, f"{rec.seat.name} passe la main à {seat.name}, qui mène désormais la campagne.")


def step_down(seat: Seat) -> bool:
    """Make a second MJ's seat a player's again. Tells whether it was one."""
    seconds = Seat.objects.filter(pk=seat.pk, is_second=True)
    return bool(seconds.update(is_mj=False, is_second=False, led_until=timezone.now()))


def _require_first(rec: Recorder) -> None:
    first = Seat.objects.filter(pk=rec.seat.pk, is_mj=True, is_second=False)
    rec.require(first.exists(), "Seul le premier MJ décide de qui mène la campagne.")


def _require_present(rec: Recorder, seat: Seat) -> None:
    rec.require(not seat.removed, f"{seat.name} ne fait plus partie de la table.")
    rec.require(seat.user_id or seat.account_id, f"{seat.name} doit d’abord reprendre sa place.")


def _seat_as_mj(seat: Seat, **fields: object) -> None:
    # A request made for a player's seat must not be granted an MJ's.
    seats.close_claims(seat.claims.all())
    Seat.objects.filter(pk=seat.pk).update(is_mj=True, **fields)


def _tell(rec: Recorder, text: str) -> None:
    rec.say(text, to=EVERYONE)
    # A stream keeps the rights that it opened with, and an MJ may have one open through any player's eyes.
    signals.cut_off(rec.table.pk)
