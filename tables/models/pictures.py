import uuid

from django.db import models
from django.urls import reverse

from tables.models.seats import Table


class Picture(models.Model):
    """An uploaded picture, as WebP. It never changes, and its address answers only who may see it now."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    table = models.ForeignKey(Table, models.CASCADE, related_name="pictures")
    data = models.BinaryField()

    @staticmethod
    def address(picture_id: uuid.UUID) -> str:
        return reverse("tables:picture", args=[picture_id])
