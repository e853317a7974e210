import uuid

from django.db import models

from cards.models import Printing
from tables.models import User


class BoxCard(models.Model):
    """So many real copies of a printing that an MJ owns, wherever play has sent them."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    owner = models.ForeignKey(User, models.CASCADE, related_name="box")
    printing = models.ForeignKey(Printing, models.PROTECT, related_name="+")
    quantity = models.PositiveIntegerField()
    place = models.CharField(max_length=60, default="")
    discarded = models.BooleanField(default=False)  # In the wastebasket.
    # The gesture that added it: sent twice, a list is added once, and it can be taken back as a whole.
    batch = models.UUIDField(default=uuid.uuid4, db_index=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        # The totals by printing and by place are read from these alone, already in order.
        indexes = [
            models.Index(
                fields=["owner", column, "quantity"],
                condition=models.Q(discarded=False),
                name=f"box_by_{column}",
            )
            for column in ("printing", "place")
        ]
