from typing import Any, NamedTuple
from uuid import UUID

from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.models import Campaign
from cards.models import Printing
from characters.models import Character, Timed
from rulebook import casting
from rulebook.terms import Characteristic, Loyalty
from rulebook.trials import Difficulty, Outcome
from scenarios.prep.models import Item, Scenario
from tables.models import Table, Tracked


class Moment(NamedTuple):
    """A scenario, or the interlude after it."""

    campaign_id: UUID
    scenario_id: UUID | None
    interlude: bool

    @classmethod
    def of(cls, campaign: Campaign, table: Table | None = None) -> "Moment":
        return cls(campaign.pk, (table or campaign.table).chapter, not campaign.in_scenario)

    def fields(self, prefix: str = "") -> dict[str, Any]:
        return {prefix + name: value for name, value in self._asdict().items()}


class Happening(Tracked):
    """Something that matters until the scenario, or the interlude, in which it happened is over."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    # The latest scenario started, and whether it was over by then.
    scenario = models.ForeignKey(Scenario, models.SET_NULL, null=True, related_name="+")
    interlude = models.BooleanField(default=False)

    class Meta:
        abstract = True
        ordering = ["created_at"]

    @staticmethod
    def now(campaign: Campaign, table: Table | None = None, prefix: str = "") -> dict[str, Any]:
        """The fields of what happens now, to create or to filter. An action passes its locked table."""
        return Moment.of(campaign, table).fields(prefix)

    def topics(self) -> list[str]:
        return ["play"]


class Trial(Happening):
    """A test of one characteristic."""

    class Visibility(models.TextChoices):
        PARTY = "party", "Tout le groupe"
        OWNER = "owner", "Chacun voit le sien"
        MJ = "mj", "Jet secret du MJ"

    journal_key = "trial"
    journaled = ("closed",)

    label = models.CharField(max_length=120, default="")
    characteristic = models.CharField(max_length=10, choices=Characteristic.choices())
    threshold = models.PositiveIntegerField(null=True)
    visibility = models.CharField(max_length=6, choices=Visibility, default=Visibility.PARTY)
    closed = models.BooleanField(default=False)


class Attempt(Tracked):
    """One character's part in a test. It has no outcome until the die is rolled."""

    journal_key = "attempt"
    journaled = ("value", "secret_bonus", "results", "outcome")

    trial = models.ForeignKey(Trial, models.CASCADE, related_name="attempts")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    difficulty = models.CharField(max_length=5, choices=Difficulty.choices())
    value = models.PositiveIntegerField()  # The characteristic when asked, then when rolled.
    # What secret cards add to that value, which the party is not shown.
    secret_bonus = models.IntegerField(default=0)
    results = ArrayField(models.PositiveIntegerField(), default=list)
    outcome = models.CharField(max_length=8, choices=Outcome.choices(), default="")

    def topics(self) -> list[str]:
        return ["play"]


class PlayedCard(Happening, Timed):
    """A card played out of combat. It stays before the MJ until settled, then in view `until` its end."""

    journal_key = "played_card"
    journaled = ("settled", "until")

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    printing = models.ForeignKey(Printing, models.PROTECT, related_name="+")
    kind = models.CharField(max_length=16, choices=casting.Kind.choices(), default="")  # None from the barda.
    x = models.PositiveIntegerField(default=0)
    paid_with = models.TextField(default="")
    intent = models.CharField(max_length=200, default="")
    loyalty = models.CharField(max_length=1, choices=Loyalty.choices(), default="")
    is_double = models.BooleanField(default=False)
    secret = models.BooleanField(default=False)
    settled = models.BooleanField(default=False)


class Wound(Happening):
    """Damage dealt to an enemy before the fight: a prepared one, or else whichever comes next."""

    journal_key = "wound"
    journaled = ("consumed",)

    item = models.ForeignKey(Item, models.CASCADE, null=True, related_name="+")
    amount = models.PositiveIntegerField()
    consumed = models.BooleanField(default=False)


class Whisper(Happening):
    """A word between the MJ and one player."""

    journal_key = "whisper"

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    text = models.TextField()
    to_mj = models.BooleanField(default=False)
    read = models.BooleanField(default=False)  # Not game state.


class Reveal(Tracked):
    """An item put before the party, or some of it. A character's latest scene or place is where they are."""

    journal_key = "reveal"

    item = models.ForeignKey(Item, models.CASCADE, related_name="reveals")
    characters = ArrayField(models.UUIDField(), default=list)  # Empty for everyone.

    def topics(self) -> list[str]:
        return ["scenario"]
