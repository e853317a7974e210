from django.contrib.postgres.fields import ArrayField
from django.db import models

from rulebook.house import HouseRules
from tables.models import Table, Tracked, User


class Campaign(Tracked):
    journal_key = "campaign"
    journaled = ("house_rules", "in_scenario")
    independent_fields = True

    table = models.OneToOneField(Table, models.CASCADE, related_name="campaign")
    # Its first MJ, whose typed-in cards and box the campaign draws on.
    mj = models.ForeignKey(User, models.PROTECT, related_name="campaigns")
    name = models.CharField(max_length=100)
    pitch = models.TextField(default="")
    # Plans of the MJ's own making, offered beside the known ones.
    planes = ArrayField(models.TextField(), default=list)
    house_rules = models.JSONField(default=dict)
    # Written by `scenarios`.
    in_scenario = models.BooleanField(default=False)

    @property
    def rules(self) -> HouseRules:
        return HouseRules.from_stored(self.house_rules)

    @property
    def has_open_sheets(self) -> bool:
        """It decides who reads a line, which no undo depends on."""
        return HouseRules.from_stored(self.peek("house_rules")).open_sheets

    def topics(self) -> list[str]:
        return ["*"]
