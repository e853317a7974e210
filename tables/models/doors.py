"""Ways in. These rows belong to one installation: no export carries them."""

import secrets
import uuid
from datetime import timedelta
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
        return self.filter(state=SeatClaim.State.WAITING, created_at__gt=timezone.now() - SeatClaim.PATIENCE)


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


class Throttle(models.Model):
    """Attempts counted under one key, until a moment."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    until = models.DateTimeField(db_index=True)
