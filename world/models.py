"""What lasts from one scenario to the next: people, places and factions, and who knows of them."""

import uuid

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.models import Campaign
from cards.models import Printing
from tables import words
from tables.audience import Audience
from tables.models import Picture, Seat, Tracked

ICONS = {"npc": "person", "place": "globe", "faction": "shield"}


class WorldEntry(Tracked):
    """Those who know it read its name, plan, state, text and picture, and the place that holds a place."""

    class Kind(models.TextChoices):
        NPC = "npc", "PNJ"
        PLACE = "place", "Lieu"
        FACTION = "faction", "Faction"

    class State(models.TextChoices):
        ALIVE = "alive", "En vie"
        DEAD = "dead", "Mort"
        MISSING = "missing", "Disparu"
        DESTROYED = "destroyed", "Détruit"

    class Attitude(models.TextChoices):
        ALLY = "ally", "Alliée"
        FRIENDLY = "friendly", "Amicale"
        NEUTRAL = "neutral", "Neutre"
        WARY = "wary", "Méfiante"
        HOSTILE = "hostile", "Hostile"

    journal_key = "world_entry"
    journaled = ("state", "wounds", "merged_into")
    independent_fields = True

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="world")
    kind = models.CharField(max_length=8, choices=Kind)
    name = models.CharField(max_length=120)
    folded = models.TextField()
    former_names = ArrayField(models.TextField(), default=list)
    keys = ArrayField(models.TextField(), default=list)  # All its names, folded: what a link may say.
    plane = models.CharField(max_length=60, default="")
    text = models.TextField(default="")
    notes = models.TextField(default="")
    picture = models.ForeignKey(Picture, models.SET_NULL, null=True, related_name="+")
    attitude = models.CharField(max_length=8, choices=Attitude, default=Attitude.NEUTRAL)
    # The place that holds a place, a PNJ's home, a faction's seat.
    parent = models.ForeignKey("self", models.SET_NULL, null=True, related_name="children")
    # Where it stands on its parent's picture, in hundredths.
    pin_x = models.PositiveSmallIntegerField(null=True)
    pin_y = models.PositiveSmallIntegerField(null=True)
    factions = ArrayField(models.UUIDField(), default=list)
    force = models.PositiveSmallIntegerField(default=0)
    defence = models.PositiveSmallIntegerField(default=0)
    max_life = models.PositiveSmallIntegerField(null=True)
    words = words.column(A=("name",), B=("text",), D=("notes",))

    state = models.CharField(max_length=10, choices=State, default=State.ALIVE)
    wounds = models.PositiveIntegerField(default=0)
    # A merged entry keeps its texts and all that points to it, so that the merge can be undone.
    merged_into = models.ForeignKey("self", models.SET_NULL, null=True, related_name="parts")

    class Meta:
        ordering = ["folded", "created_at"]

    def topics(self) -> list[str]:
        return ["world", "scenario"]

    @property
    def whole(self) -> "WorldEntry":
        return self.merged_into or self

    @property
    def life(self) -> int | None:
        return None if self.max_life is None else max(0, self.max_life - self.wounds)

    @property
    def icon(self) -> str:
        return ICONS[self.kind]

    @property
    def url(self) -> str:
        return reverse("world_entry", args=[self.pk])


class EntryCard(models.Model):
    class Role(models.TextChoices):
        FIGURE = "figure", "Sa carte"
        SLEEVE = "sleeve", "Dans sa manche"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    entry = models.ForeignKey(WorldEntry, models.CASCADE, related_name="cards")
    role = models.CharField(max_length=6, choices=Role)
    printing = models.ForeignKey(Printing, models.PROTECT, related_name="+")
    quantity = models.PositiveIntegerField(default=1)


class Meeting(Tracked):
    """An entry shown to the party or to some seats, who know it from then on."""

    journal_key = "meeting"

    entry = models.ForeignKey(WorldEntry, models.CASCADE, related_name="meetings")
    public = models.BooleanField()
    seats = ArrayField(models.UUIDField(), default=list)
    chapter = models.UUIDField(null=True, db_index=True)
    source = models.UUIDField(null=True, db_index=True)  # The scenario's item that showed it, if any.
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["at"]

    def topics(self) -> list[str]:
        return ["world"]

    @property
    def audience(self) -> Audience:
        return Audience(self.public, frozenset(self.seats))


class Note(models.Model):
    """What a player writes on an entry, or, with no seat, what the party does."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    entry = models.ForeignKey(WorldEntry, models.CASCADE, related_name="players_notes")
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="+")
    text = models.TextField(default="")
    words = words.column(B=("text",))

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["entry", "seat"], name="one_note_a_seat"),
            models.UniqueConstraint(fields=["entry"], condition=models.Q(seat=None), name="one_party_note"),
        ]
