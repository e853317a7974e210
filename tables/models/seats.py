import uuid
from typing import Self

from django.db import models

from tables.models.tracked import Tracked
from tables.models.users import User


class Table(Tracked):
    """A group at play. Its row is the lock that puts its actions in order.

    The campaign or Voleur game that owns a table has the same id.
    """

    class Kind(models.TextChoices):
        CAMPAIGN = "campaign"
        VOLEUR = "voleur"

    journal_key = "table"
    journaled = ("phase", "chapter")

    kind = models.CharField(max_length=10, choices=Kind)
    # Players undo their own entries only while this number stays the same.
    phase = models.PositiveIntegerField(default=0)
    # Stamped on each entry. In a campaign, the id of the latest scenario started.
    chapter = models.UUIDField(null=True)


class SeatQuerySet(models.QuerySet["Seat"]):
    def held_by(self, user: User | uuid.UUID) -> Self:
        return self.filter(models.Q(user=user) | models.Q(account=user))


class Seat(models.Model):
    """A place at a table. Game data points here, never to a user, so a seat can change hands."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="seats")
    # The password account that keeps this seat while `user` is a device that took it back by QR code.
    account = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    name = models.CharField(max_length=60)
    # An MJ sees every line and may force rules. A Voleur game has none: its host is a player.
    is_mj = models.BooleanField(default=False)
    # An MJ named by the first one, who alone names others, hands the table over or deletes it.
    is_second = models.BooleanField(default=False, db_default=False)
    # When it last stopped being an MJ's: what it did until then is no longer its own to undo.
    led_until = models.DateTimeField(null=True)
    removed = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    objects = SeatQuerySet.as_manager()

    class Meta:
        ordering = ["created_at"]
        constraints = [models.UniqueConstraint(fields=["table", "user"], name="one_seat_per_table")]

    @property
    def is_first_mj(self) -> bool:
        return self.is_mj and not self.is_second

    @property
    def password_account(self) -> User | None:
        return next((user for user in (self.account, self.user) if user and user.has_usable_password()), None)
