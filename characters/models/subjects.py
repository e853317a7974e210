from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.models import Campaign
from tables.models import Tracked


class Subject(Tracked):
    """A field of knowledge that the MJ defines, beside plans and creature types."""

    journal_key = "subject"
    journaled = ("name", "broad", "words", "plane", "excluded")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="subjects")
    name = models.CharField(max_length=60)
    broad = models.BooleanField(default=False)
    # A card counts when its name, type or text has one of the words, and it is from the plan, if any.
    words = ArrayField(models.TextField(), default=list)
    plane = models.CharField(max_length=60, default="")
    excluded = ArrayField(models.TextField(), default=list)  # Names of cards that match by accident.

    class Meta:
        ordering = ["created_at"]

    def topics(self) -> list[str]:
        return ["subjects"]
