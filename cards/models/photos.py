import uuid

from django.db import models

from tables.models import Seat, User


class Camera(models.Model):
    """Where the photos for one form arrive, until that form is done. Backups leave these out."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    owner = models.ForeignKey(User, models.CASCADE, related_name="+")
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="+")
    plane = models.TextField(default="")
    token = models.TextField(unique=True)
    lent_until = models.DateTimeField()


class Shot(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    camera = models.ForeignKey(Camera, models.CASCADE, related_name="shots")
    taken_at = models.DateTimeField(auto_now_add=True)
    upload = models.BinaryField(null=True)  # Emptied as its reading starts.
    preview = models.BinaryField(null=True)
    reading = models.JSONField(null=True)  # What the widget is told.

    class Meta:
        ordering = ["taken_at"]
