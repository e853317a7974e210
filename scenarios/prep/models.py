import uuid

from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.models import Campaign
from cards.models import Printing
from characters.models import Character
from rulebook.difficulty import Level
from rulebook.terms import Characteristic
from shops.models import Shop
from tables import words
from tables.audience import EVERYONE, Audience, only
from tables.models import Picture, Tracked
from world.models import WorldEntry


class Scenario(Tracked):
    class State(models.TextChoices):
        DRAFT = "draft", "En préparation"
        RUNNING = "running", "En cours"
        PAUSED = "paused", "En pause"
        FINISHED = "finished", "Terminé"

    journal_key = "scenario"
    journaled = ("state", "succeeded", "started_at", "finished_at")
    independent_fields = True

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="scenarios")
    # Players read the title, plan and pitch once it has started; never the notes.
    title = models.CharField(max_length=120)
    plane = models.CharField(max_length=60, default="")
    pitch = models.TextField(default="")
    notes = models.TextField(default="")
    telling = models.TextField(default="")  # The MJ's own account, which players read once it is finished.
    words = words.column(A=("title",), B=("pitch",), C=("telling",), D=("notes",))
    shops = models.ManyToManyField(Shop, related_name="scenarios")
    # The characters whose mission the MJ has found achievable here.
    missions_checked = ArrayField(models.UUIDField(), default=list)
    recipe = models.JSONField(default=dict)  # If it was composed: how, and what came with it.

    state = models.CharField(max_length=10, choices=State, default=State.DRAFT)
    succeeded = models.BooleanField(null=True)
    started_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["created_at"]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"],
                condition=models.Q(state__in=["running", "paused"]),
                name="one_scenario_under_way",
            )
        ]

    @property
    def under_way(self) -> bool:
        return self.state in (self.State.RUNNING, self.State.PAUSED)

    @property
    def can_be_redrawn(self) -> bool:
        return self.state == self.State.DRAFT and bool(self.recipe.get("open"))

    def topics(self) -> list[str]:
        return ["scenario"]


class Enemy(Tracked):
    """What the MJ fights with. A prepared fight holds one, and so does the library of adversaries."""

    title = models.CharField(max_length=120)
    enemy_life = models.PositiveIntegerField(default=20)
    enemy_planeswalker = models.BooleanField(default=False)
    # What its cards were drawn from, and are drawn from again.
    theme = models.CharField(max_length=100, default="")
    strength = models.CharField(max_length=6, choices=Level.choices(), default=Level.FAIR.value)

    class Meta:
        abstract = True


class Item(Enemy):
    """One prepared piece of a scenario. Once revealed, players read its title, text and picture.

    A PNJ or a place stands for a world entry, and holds only what is particular to this scenario. Those that
    predate their entry repeat it, until the entry changes.
    """

    class Kind(models.TextChoices):
        QUEST = "quest", "Quête"
        SCENE = "scene", "Scène"
        PLACE = "place", "Lieu"
        NPC = "npc", "PNJ"
        TEST = "test", "Test"
        FIGHT = "fight", "Combat"
        FIND = "find", "Trouvaille"
        HANDOUT = "handout", "Document"

    journal_key = "item"
    journaled = ("revealed", "shown_to", "done", "paid")
    independent_fields = True

    scenario = models.ForeignKey(Scenario, models.CASCADE, related_name="items")
    kind = models.CharField(max_length=10, choices=Kind)
    position = models.PositiveIntegerField(default=0)
    # The scene or place where it comes up, if any.
    scene = models.ForeignKey("self", models.SET_NULL, null=True, related_name="contents")
    piece = models.CharField(max_length=60, default="")  # Its part in the scenario's `recipe`.

    text = models.TextField(default="")
    notes = models.TextField(default="")  # The MJ's.
    picture = models.ForeignKey(Picture, models.SET_NULL, null=True, related_name="+")
    words = words.column(A=("title",), B=("text",), D=("notes",))
    # The PNJ or the place itself; where a scene takes place; whom a fight is against.
    entry = models.ForeignKey(WorldEntry, models.SET_NULL, null=True, related_name="items")

    # A handout that is revealed to this character alone, unless the MJ chooses others.
    addressee = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
    addressee_name = models.CharField(max_length=120, default="")  # From a file: they may be unknown here.

    is_main = models.BooleanField(default=False)
    # The reward of a quest, a fight or a find, with its cards.
    reward_gold = models.PositiveIntegerField(default=0)
    reward_xp = models.BooleanField(default=False)
    reward_title = models.CharField(max_length=100, default="")

    characteristic = models.CharField(max_length=10, choices=Characteristic.choices(), default="")
    die = models.CharField(max_length=5, default="d6")  # "d4" to "d20", or "3d20".
    threshold = models.PositiveIntegerField(null=True)

    enemy_starts = models.BooleanField(default=False)
    to_the_death = models.BooleanField(default=False)
    flight_allowed = models.BooleanField(default=True)

    revealed = models.BooleanField(default=False)
    shown_to = ArrayField(models.UUIDField(), default=list)  # Seats, while not revealed to all.
    done = models.BooleanField(default=False)
    paid = models.BooleanField(default=False)

    class Meta:
        ordering = ["position", "created_at"]

    def topics(self) -> list[str]:
        return ["scenario"]

    @property
    def campaign_id(self) -> uuid.UUID:
        return self.scenario.campaign_id

    @property
    def plane(self) -> str:
        return self.scenario.plane

    def new_card(self, **fields: object) -> "ItemCard":
        return ItemCard(item=self, **fields)

    @property
    def audience(self) -> Audience:
        return EVERYONE if self.revealed else only(*self.shown_to)

    @property
    def is_confidential(self) -> bool:
        return bool(self.addressee_id or self.addressee_name)

    @property
    def written_for(self) -> str:
        return self.addressee.name if self.addressee else self.addressee_name

    @property
    def subject(self) -> WorldEntry | None:
        """The entry that it stands for."""
        return self.entry.whole if self.kind in WorldEntry.Kind.values and self.entry else None

    def _with_subject(self, name: str) -> str:
        texts = [getattr(row, name) for row in (self.subject, self) if row]
        return "\n\n".join(dict.fromkeys(filter(None, texts)))

    @property
    def full_text(self) -> str:
        return self._with_subject("text")

    @property
    def full_notes(self) -> str:
        return self._with_subject("notes")

    @property
    def plate_id(self) -> uuid.UUID | None:
        return self.picture_id or (self.subject.picture_id if self.subject else None)


class PreparedCard(models.Model):
    class Role(models.TextChoices):
        REWARD = "reward", "Récompense"
        BARDA = "barda", "Récompense pour le barda"
        FIGURE = "figure", "Sa carte"
        LEADER = "leader", "Chef"
        PERMANENT = "permanent", "En jeu au départ"
        REINFORCEMENT = "reinforcement", "Renfort"
        DECK = "deck", "Deck du MJ"
        PLANAR = "planar", "Deck planaire"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    role = models.CharField(max_length=14, choices=Role)
    printing = models.ForeignKey(Printing, models.PROTECT, related_name="+")
    quantity = models.PositiveIntegerField(default=1)
    turns = models.PositiveIntegerField(default=0)  # Before a reinforcement arrives.

    class Meta:
        abstract = True


class ItemCard(PreparedCard):
    item = models.ForeignKey(Item, models.CASCADE, related_name="cards")


class Adversary(Enemy):
    """An enemy of the campaign's library. A fight takes a copy, so what was played never changes."""

    journal_key = "adversary"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="adversaries")
    entry = models.ForeignKey(WorldEntry, models.SET_NULL, null=True, related_name="adversaries")
    plane = models.CharField(max_length=60, default="")

    class Meta:
        ordering = ["created_at"]

    def topics(self) -> list[str]:
        return ["scenario"]

    def new_card(self, **fields: object) -> "AdversaryCard":
        return AdversaryCard(adversary=self, **fields)


class AdversaryCard(PreparedCard):
    adversary = models.ForeignKey(Adversary, models.CASCADE, related_name="cards")
