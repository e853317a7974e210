from collections.abc import Callable
from contextlib import suppress

from django.db import IntegrityError, transaction
from django.db.models import ProtectedError

from tables.audience import EVERYONE
from tables.errors import Invalid
from tables.joining import farewells
from tables.joining.actions import mjs, seats
from tables.journal.acting import lock
from tables.live import signals
from tables.models import Farewell, Seat, User

# Steps run on each seat that its holder's account is about to leave.
ON_VACANCY: list[Callable[[Seat], None]] = []


def set_credentials(user: User, *, username: str, password: str) -> None:
    """An empty password keeps the current one. A new one signs the person's other browsers out."""
    user.username = username
    if password:
        user.set_password(password)
    try:
        with transaction.atomic():
            user.save()
            for seat in Seat.objects.held_by(user) if password else ():
                signals.cut_off(seat.table_id, seat.pk)
    except IntegrityError as error:
        raise Invalid({"username": ["Cet identifiant est déjà pris : choisis-en un autre."]}) from error


@transaction.atomic
def rename(user: User, *, name: str) -> None:
    """Seats that bore the former name follow, except at a table where the new one is taken."""
    for seat in user.seats.filter(name=user.name, removed=False).order_by("table_id"):
        lock(seat.table_id)
        if seats.namesake(seat.table_id, name) in (None, seat):
            seat.name = name
            seat.save(update_fields=["name"])
            signals.send(seat.table_id, [signals.EVERY_TOPIC], to=EVERYONE)
    user.name = name
    user.save(update_fields=["name"])


@transaction.atomic
def delete(user: User) -> None:
    """The tables that this person leads as first MJ go with them. Their other seats stay, unclaimed."""
    for seat in user.seats.order_by("table_id"):
        if seat.is_first_mj:
            seats.delete_table(seat.table_id)
        else:
            mjs.step_down(seat)
            for step in ON_VACANCY:
                step(seat)
            signals.cut_off(seat.table_id, seat.pk)
            signals.send(seat.table_id, [seats.TOPIC], to=EVERYONE)
    typed = list(user.typed_cards.all())
    user.delete()
    for card in typed:
        # One that another MJ's campaign holds stays there, without an owner.
        with suppress(ProtectedError):
            card.delete()


@transaction.atomic
def dismiss(user: User) -> None:
    farewells.leave([user.pk], None, Farewell.Reason.DISMISSED)
    delete(user)
