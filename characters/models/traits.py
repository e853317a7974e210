from collections.abc import Iterator, Mapping
from typing import Any
from uuid import UUID

from django.db import models

from characters.models.character import Owned
from rulebook.boons import Effect
from tables.models import Tracked
from world.models import WorldEntry


class Until(models.TextChoices):
    """When something that is « en cours » ends."""

    SCENE = "scene", "Jusqu’à la fin de la scène"
    SCENARIO = "scenario", "Jusqu’à la fin du scénario"
    WORD = "word", "Jusqu’à nouvel ordre"


class Timed(Tracked):
    """It belongs to a character, whose facet "@timed" it is part of while it has an end."""

    character_id: UUID
    until = models.CharField(max_length=8, choices=Until, default="")

    class Meta:
        abstract = True

    def facets(self, name: str, former: Mapping[str, list[Any]]) -> Iterator[tuple[UUID | str, str]]:
        yield from super().facets(name, former)
        if self.until or any(former.get("until", ())):
            yield self.character_id, "@timed"


class Condition(Owned, Timed):
    """An état."""

    class Visibility(models.TextChoices):
        PARTY = "party", "Tout le groupe"
        OWNER = "owner", "Le joueur et le MJ"
        MJ = "mj", "Le MJ seulement"

    journal_key = "condition"
    journaled = ("name", "effect", "visibility", "until")

    name = models.CharField(max_length=100)
    effect = models.TextField(default="")
    visibility = models.CharField(max_length=6, choices=Visibility, default=Visibility.PARTY)


class Title(Owned):
    journal_key = "title"
    journaled = ("name", "skills")

    name = models.CharField(max_length=100)
    skills = models.TextField(default="")  # The compétences that it grants.


class Skill(Owned):
    """A compétence from a race or a class. Those of titres and barda items are read from them."""

    journal_key = "skill"
    journaled = ("text", "source")

    text = models.TextField()
    source = models.CharField(max_length=100, default="")


class Reputation(Owned):
    journal_key = "reputation"
    journaled = ("points",)

    plane = models.CharField(max_length=60)
    points = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["plane"]
        constraints = [
            models.UniqueConstraint(
                fields=["character", "plane"], condition=models.Q(retired=False), name="one_per_plane"
            )
        ]


class Contact(Owned):
    journal_key = "contact"
    journaled = ("plane", "name", "note")

    plane = models.CharField(max_length=60)
    entry = models.ForeignKey(WorldEntry, models.SET_NULL, null=True, related_name="contacts")
    name = models.CharField(max_length=100)
    note = models.TextField(default="")


class Boon(Owned):
    """A bonus or a malus. Its effect is already counted in the character's own numbers."""

    journal_key = "boon"
    journaled = ("effect", "reason")

    effect = models.CharField(max_length=12, choices=Effect.choices())
    reason = models.CharField(max_length=100, default="")
