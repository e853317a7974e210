from django.db import models

from campaigns.models import Campaign
from characters.models import Condition
from characters.models.character import Owned
from rulebook import french
from rulebook.occupations import Pursuit
from rulebook.terms import Characteristic
from scenarios.ending.models.interlude import Interlude
from tables.models import Tracked


class Pastime(Tracked):
    """An occupation that the MJ adds to the game's."""

    journal_key = "pastime"
    journaled = ("name", "months", "gold", "result")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pastimes")
    name = models.CharField(max_length=100)
    months = models.PositiveIntegerField(default=1)
    gold = models.PositiveIntegerField(default=0)
    result = models.TextField(default="")

    class Meta:
        ordering = ["created_at"]

    def topics(self) -> list[str]:
        return ["party"]


class Occupation(Owned):
    """One that a character has begun. It bears fruit when `done` reaches `needed`, in months."""

    journal_key = "occupation"
    journaled = ("pursuit", "subject", "detail", "gold", "condition", "needed", "done", "card_asked")

    pursuit = models.CharField(max_length=10, choices=Pursuit.choices())
    # The Characteristic value, the plan, the titre, or the name of the MJ's own occupation.
    subject = models.CharField(max_length=100, default="")
    detail = models.TextField(default="")  # The question, the cards wanted, the titre's skills or the result.
    gold = models.PositiveIntegerField(default=0)
    condition = models.ForeignKey(Condition, models.SET_NULL, null=True, related_name="+")
    needed = models.PositiveIntegerField(default=1)
    done = models.PositiveIntegerField(default=0)
    card_asked = models.BooleanField(default=False)  # It goes no further until a card is given up.

    @property
    def remaining(self) -> int:
        return self.needed - self.done

    @property
    def label(self) -> str:
        if self.pursuit == Pursuit.OTHER:
            return self.subject
        subject = Characteristic(self.subject).label if self.pursuit == Pursuit.TRAIN else self.subject
        return french.typeset(Pursuit(self.pursuit).label + (f" : {subject}" if subject else ""))


class Stint(Tracked):
    """The months of one interlude given to one occupation."""

    journal_key = "stint"
    journaled = ("months",)

    interlude = models.ForeignKey(Interlude, models.CASCADE, related_name="stints")
    occupation = models.ForeignKey(Occupation, models.CASCADE, related_name="stints")
    months = models.PositiveIntegerField(default=0)
