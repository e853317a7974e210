from django.db import models

from characters.models.character import Owned
from rulebook.terms import Characteristic
from scenarios.prep.models import Scenario


class Interlude(Owned):
    """One character's time after a scenario. Absent characters have one too, without a free point."""

    journal_key = "interlude"
    journaled = (
        "weeks",
        "took_part",
        "xp",
        "reputations",
        "harvested",
        "point",
        "paid",
        "xp_settled",
        "rested",
    )
    independent_fields = True

    scenario = models.ForeignKey(Scenario, models.CASCADE, related_name="interludes")
    weeks = models.PositiveIntegerField(default=0)
    took_part = models.BooleanField(default=False)
    xp = models.PositiveIntegerField(default=0)  # Earned in the scenario.
    reputations = models.JSONField(default=dict)  # {plan: points}, before the closing moved them.

    harvested = models.PositiveIntegerField(null=True)  # The points put to use, once chosen.
    point = models.CharField(max_length=10, choices=Characteristic.choices(), default="")
    paid = models.BooleanField(null=True)  # The upkeep, once decided.
    xp_settled = models.BooleanField(default=False)
    rested = models.BooleanField(default=False)  # The months left over are given up.

    class Meta:
        ordering = ["created_at"]
        constraints = [
            models.UniqueConstraint(
                fields=["character", "scenario"], condition=models.Q(retired=False), name="one_interlude_each"
            )
        ]
