from django.db import models

from characters.models import Character
from scenarios.prep.models import Scenario
from tables.models import Tracked


class Participant(Tracked):
    """A character present in a scenario. An absent one has no row."""

    journal_key = "participant"
    journaled = ("position", "missed_part", "planeswalked", "stranded", "carried_by", "abandoned")
    independent_fields = True

    scenario = models.ForeignKey(Scenario, models.CASCADE, related_name="participants")
    character = models.ForeignKey(Character, models.CASCADE, related_name="participations")
    position = models.PositiveIntegerField(default=0)  # Clockwise around the table.
    missed_part = models.BooleanField(default=False)
    planeswalked = models.BooleanField(default=False)  # Has left the scenario for good.
    stranded = models.BooleanField(default=False)  # KO in the blind eternities until it ends.
    # These two lapse with the KO that they were set for: read them through `presence.members`.
    carried_by = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
    abandoned = models.BooleanField(default=False)

    class Meta:
        ordering = ["position"]

    def topics(self) -> list[str]:
        return ["party", "scenario"]
