from django.db import models

from campaigns.models import Campaign
from tables.models import Tracked


class Shop(Tracked):
    journal_key = "shop"
    journaled = ("is_open",)
    independent_fields = True

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="shops")
    name = models.CharField(max_length=100)
    town = models.CharField(max_length=100, default="")
    plane = models.CharField(max_length=60, default="")
    is_open = models.BooleanField(default=False)

    class Meta:
        ordering = ["name"]

    def topics(self) -> list[str]:
        return ["shops", f"shop:{self.pk}"]
