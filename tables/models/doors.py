"""Ways in. These rows belong to one installation: no export carries them."""

import secrets
import uuid
from datetime import timedelta
from functools import cached_property
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from tables.models.seats import Seat, Table
from tables.models.users import User


def new_token() -> str:
    return secrets.token_urlsafe(16)


class AccountLink(models.Model):
    """A one-time link that makes an MJ, or the installation's administrator."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    token = models.CharField(max_length=40, unique=True, default=new_token)
    makes_admin = models.BooleanField(default=False)
    note = models.CharField(max_length=60, default="")
    expires_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["makes_admin"], condition=models.Q(makes_admin=True), name="one_setup_link"
            )
        ]

    @property
    def path(self) -> str:
        return reverse("tables:welcome", args=[self.token])


class Invitation(models.Model):
    """The link behind a table's QR code. It serves any number of people until it is revoked."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="invitation")
    token = models.CharField(max_length=40, unique=True, default=new_token)


class SeatClaimQuerySet(models.QuerySet["SeatClaim"]):
    def waiting(self) -> Self:
        recent = self.filter(
            state=SeatClaim.State.WAITING, created_at__gt=timezone.now() - SeatClaim.PATIENCE
        )
        seated = Seat.objects.filter(table=models.OuterRef("seat__table"), user=models.OuterRef("user"))
        return recent.exclude(models.Exists(seated.filter(removed=False)))


class SeatClaim(models.Model):
    """Someone asks for a seat that their browser does not hold."""

    class State(models.TextChoices):
        WAITING = "waiting"
        GRANTED = "granted"
        REFUSED = "refused"

    PATIENCE = timedelta(minutes=30)

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="claims")
    user = models.ForeignKey(User, models.CASCADE, related_name="claims")
    state = models.CharField(max_length=7, choices=State, default=State.WAITING)
    # Shown on both screens, so that two people asking for one seat can be told apart.
    code = models.PositiveSmallIntegerField()
    # The path of the page where the seat was picked, which leads on to the table once seated.
    door = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)

    objects = SeatClaimQuerySet.as_manager()

    class Meta:
        ordering = ["created_at"]

    @cached_property
    def removed_as(self) -> str:
        """The asker's name at this table, if they were removed from it."""
        former = Seat.objects.held_by(self.user_id).filter(table=self.seat.table_id, removed=True).first()
        return former.name if former else ""

    @cached_property
    def account_kept(self) -> User | None:
        """A device with no account of its own leaves the seat to its password account too."""
        return None if self.user.has_usable_password() else self.seat.password_account


class Farewell(models.Model):
    """Why someone no longer has a seat, for the page that their next visit meets."""

    class Reason(models.TextChoices):
        REMOVED = "removed", "On a retiré ta place de cette table. Si c’est une erreur, demande à y revenir."
        REPLACED = (
            "replaced",
            "Ta place a été reprise sur un autre appareil. Scanne le QR code pour la redemander.",
        )
        HANDED = "handed", "Tu mènes désormais cette campagne : connecte-toi avec ton mot de passe."
        DELETED = "deleted", "Ta table n’existe plus : sa campagne a été supprimée."
        DISMISSED = "dismissed", "L’administrateur a supprimé ton compte."

    LASTS = timedelta(days=90)

    user_id = models.UUIDField(db_index=True)  # No key: a guest's account goes with their last table.
    table_id = models.UUIDField(null=True)
    reason = models.CharField(max_length=10, choices=Reason)
    created_at = models.DateTimeField(auto_now_add=True)


class Throttle(models.Model):
    """Attempts counted under one key, until a moment."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    until = models.DateTimeField(db_index=True)
