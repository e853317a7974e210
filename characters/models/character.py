from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.models import Campaign
from rulebook.terms import Characteristic, Weight
from tables import words
from tables.live.signals import NEWS
from tables.models import Picture, Seat, Tracked


class Character(Tracked):
    """Holds PO, XP and locked abilities, so a teammate's template gets a `figures.Summary` instead."""

    class Status(models.TextChoices):
        DRAFT = "draft", "En création"
        SUBMITTED = "submitted", "Proposé au MJ"
        ACTIVE = "active", "En jeu"
        RETIRED = "retired", "À la retraite"
        DEAD = "dead", "Mort"

    journal_key = "character"
    journaled = (
        *("seat", "status", "name", "sex", "race", "tribe", "classes", "art", "weapons", "colours"),
        *("home_plane", "weight", "portrait", "life", "max_life", "hand", "gold", "xp", "seniority"),
        *("force", "defence", *(characteristic.value for characteristic in Characteristic), "upgrades"),
        *("token_loyalty", "token_abilities", "token_unlocked", "mission_public"),
        *("frozen_bonuses", "in_fight", "gains", "gives_up", "steps_done", "visited_planes", "preset"),
    )
    commuting = ("life", "gold")
    independent_fields = True
    unwatched = ("name", "sex", "portrait", "seat", "preset")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    # Empty when the MJ runs the character for someone without a phone.
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="characters")
    status = models.CharField(max_length=10, choices=Status, default=Status.DRAFT)
    steps_done = models.PositiveIntegerField(default=0)  # Where the guided creation resumes.
    preset = models.CharField(max_length=20, default="")  # The ready-made character that it started as.

    name = models.CharField(max_length=60)
    sex = models.CharField(max_length=30, default="")
    race = models.CharField(max_length=60, default="")
    tribe = models.CharField(max_length=100, default="")
    classes = ArrayField(models.TextField(), default=list)
    art = models.CharField(max_length=100, default="")
    weapons = models.CharField(max_length=100, default="")
    # What a specialised class adds to its base class, and what it loses.
    gains = models.TextField(default="")
    gives_up = models.TextField(default="")
    colours = models.CharField(max_length=5, default="")
    home_plane = models.CharField(max_length=60, default="")
    visited_planes = ArrayField(models.CharField(max_length=60), default=list)  # Before play.
    weight = models.CharField(max_length=12, choices=Weight.choices(), default=Weight.MEDIUM.value)
    portrait = models.ForeignKey(Picture, models.SET_NULL, null=True, related_name="+")

    life = models.PositiveIntegerField(default=15)
    max_life = models.PositiveIntegerField(default=15)
    hand = models.PositiveIntegerField(default=6)
    gold = models.PositiveIntegerField(default=0)
    xp = models.PositiveIntegerField(default=0)
    seniority = models.PositiveIntegerField(default=0)
    force = models.PositiveIntegerField(default=1)
    defence = models.PositiveIntegerField(default=0)
    # Base points, each named after its Characteristic.
    charisma = models.PositiveIntegerField(default=0)
    will = models.PositiveIntegerField(default=0)
    intellect = models.PositiveIntegerField(default=0)
    luck = models.PositiveIntegerField(default=0)
    dexterity = models.PositiveIntegerField(default=0)
    upgrades = models.JSONField(default=dict)  # {Upgrade value: times bought}

    token_loyalty = models.PositiveIntegerField(default=3)
    token_abilities = models.JSONField(default=list)  # Up to four of {"cost": "+1", "text": "…"}.
    token_unlocked = models.PositiveIntegerField(default=1)
    mission_public = models.BooleanField(default=False)

    # Written by `scenarios`. While in one: {Characteristic value: [name of each card that gave +1]}.
    frozen_bonuses = models.JSONField(null=True, default=None)
    in_fight = models.BooleanField(default=False)

    class Meta:
        ordering = ["created_at"]

    @property
    def is_draft(self) -> bool:
        return self.status in (self.Status.DRAFT, self.Status.SUBMITTED)

    @property
    def is_active(self) -> bool:
        return self.status == self.Status.ACTIVE

    @property
    def is_ko(self) -> bool:
        return not self.at_least("life", 1)

    def topics(self) -> list[str]:
        topics = ["party", f"character:{self.pk}"]
        return topics if self.life else [*topics, NEWS]

    def ceilings(self) -> dict[str, int]:
        return {} if self.in_fight else {"life": self.max_life}


class Writings(models.Model):
    """A character's prose, kept apart so that no secret travels with the character's row."""

    character = models.OneToOneField(Character, models.CASCADE, primary_key=True, related_name="writings")
    history = models.TextField(default="")
    mission = models.TextField(default="")
    notes = models.TextField(default="")
    wishes = models.TextField(default="")  # The cards that the player seeks, one a line.
    mj_notes = models.TextField(default="")
    words = words.column(B=("history",), C=("mission", "notes"), D=("mj_notes",))


class Owned(Tracked):
    """A row of one character's sheet."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="%(class)ss")

    class Meta:
        abstract = True
        ordering = ["created_at"]

    def topics(self) -> list[str]:
        return ["party", f"character:{self.character_id}"]
