from django.db import models

from campaigns.models import Campaign
from cards.models import Printing
from characters.models import Character, Copy, Deck
from rulebook import combat
from rulebook.combat import Kind
from scenarios.prep.models import Item, Scenario
from tables.models import Tracked

ENEMY = -1  # The MJ's seat in the order of turns.


class Place(models.TextChoices):
    """Where a token or a card stands."""

    WAITING = "waiting", "En attente"
    IN_PLAY = "in_play", "En jeu"
    GONE = "gone", "A quitté le jeu"


class Fight(Tracked):
    """Public from its start. What the MJ keeps secret stays on the prepared `item`."""

    class Stage(models.TextChoices):
        PROPOSED = "proposed", "Défi lancé"
        RUNNING = "running", "En cours"
        SETTLING = "settling", "Pertes et butin"
        OVER = "over", "Terminé"

    class Outcome(models.TextChoices):
        WON = "won", "Victoire"
        LOST = "lost", "Défaite"
        FLED = "fled", "Fuite"
        DRAW = "draw", "Sans vainqueur"
        DECLINED = "declined", "Défi sans suite"

    journal_key = "fight"
    journaled = (
        *("kind", "title", "stage", "outcome", "to_the_death", "flight_allowed", "consequence"),
        *("enemy_starts", "enemy_life", "enemy_poison", "enemy_skips", "turn", "turns_played"),
    )
    commuting = ("enemy_life", "enemy_poison")
    unwatched = ("title",)
    independent_fields = True

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="fights")
    scenario = models.ForeignKey(Scenario, models.SET_NULL, null=True, related_name="fights")
    item = models.ForeignKey(Item, models.SET_NULL, null=True, related_name="fights")
    kind = models.CharField(max_length=12, choices=Kind.choices(), default=Kind.ORDINARY.value)
    title = models.CharField(max_length=120)
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.RUNNING)
    outcome = models.CharField(max_length=10, choices=Outcome, default="")
    to_the_death = models.BooleanField(default=False)
    flight_allowed = models.BooleanField(default=True)
    consequence = models.CharField(max_length=200, default="")  # For the loser, pour du beurre.

    has_enemy = models.BooleanField(default=True)  # Otherwise the players fight each other.
    enemy_starts = models.BooleanField(default=False)
    enemy_starting_life = models.PositiveIntegerField(default=0)
    enemy_life = models.PositiveIntegerField(default=0)
    enemy_poison = models.PositiveIntegerField(default=0)
    enemy_skips = models.PositiveIntegerField(default=0)
    turn = models.IntegerField(null=True)  # A fighter's position or ENEMY, once someone counts turns.
    turns_played = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["-created_at"]

    @property
    def is_running(self) -> bool:
        return self.stage == self.Stage.RUNNING

    @property
    def is_settling(self) -> bool:
        return self.stage == self.Stage.SETTLING

    @property
    def is_friendly(self) -> bool:
        return self.kind == Kind.FRIENDLY

    @property
    def label(self) -> str:
        return "Combat à mort" if self.to_the_death else Kind(self.kind).label

    @property
    def can_be_pursued(self) -> bool:
        """A planeswalker may leave when beaten, or before."""
        return self.kind == Kind.ORDINARY and self.outcome in (self.Outcome.WON, self.Outcome.DRAW)

    def topics(self) -> list[str]:
        return ["combat"]


class Fighter(Tracked):
    """A character at a fight, if only to watch. Their PV are the character's own."""

    class Stance(models.TextChoices):
        INVITED = "invited", "Doit répondre"
        READY = "ready", "Relève le défi"
        FIGHTING = "fighting", "En lice"
        WATCHING = "watching", "Regarde"
        WITHDRAWN = "withdrawn", "En retrait"
        FLED = "fled", "A fui"
        CONCEDED = "conceded", "A abandonné"

    journal_key = "fighter"
    journaled = (
        *("stance", "deck", "side", "stake", "took_part", "throughout", "life_before", "skips", "token"),
        *("loyalty", "won", "knocked_out", "planeswalked", "discarded", "lost", "settled", "looted"),
        "poison",
    )
    commuting = ("loyalty", "poison")
    independent_fields = True

    fight = models.ForeignKey(Fight, models.CASCADE, related_name="fighters")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    position = models.PositiveIntegerField()  # Clockwise around the table.
    stance = models.CharField(max_length=10, choices=Stance, default=Stance.WATCHING)
    deck = models.ForeignKey(Deck, models.SET_NULL, null=True, related_name="+")
    side = models.PositiveIntegerField(default=0)  # Between players: the position of whoever leads it.
    stake = models.CharField(max_length=200, default="")
    took_part = models.BooleanField(default=False)
    throughout = models.BooleanField(default=False)
    life_before = models.PositiveIntegerField(default=0)
    skips = models.PositiveIntegerField(default=0)
    token = models.CharField(max_length=10, choices=Place, default=Place.WAITING)
    loyalty = models.PositiveIntegerField(default=0)
    poison = models.PositiveIntegerField(default=0)

    won = models.BooleanField(default=False)
    knocked_out = models.BooleanField(default=False)
    planeswalked = models.BooleanField(default=False)
    discarded = models.PositiveIntegerField(null=True)  # In graveyard and exile, once counted.
    lost = models.PositiveIntegerField(default=0)  # Cards already given back.
    settled = models.BooleanField(default=False)
    looted = models.BooleanField(default=False)  # Has taken a card, or passed.

    class Meta:
        ordering = ["position"]

    @property
    def is_standing(self) -> bool:
        return self.stance == self.Stance.FIGHTING and not self.character.is_ko

    @property
    def owes_losses(self) -> bool:
        return self.took_part and not self.settled

    @property
    def loot_rank(self) -> int | None:
        """None unless a card is still theirs to take."""
        if not self.won or self.looted:
            return None
        return combat.loot_rank(
            took_part=self.took_part, throughout=self.throughout, on_the_plane=not self.planeswalked
        )

    def topics(self) -> list[str]:
        return ["combat"]


class Piece(Tracked):
    """A card followed during a fight: one of the MJ's, or one of a fighter's barda."""

    class Role(models.TextChoices):
        LEADER = "leader", "Chef"
        PERMANENT = "permanent", "Permanent"
        REINFORCEMENT = "reinforcement", "Renfort"
        SPOIL = "spoil", "Butin"
        BARDA = "barda", "Barda"

    journal_key = "piece"
    journaled = ("place", "counters", "taken")
    commuting = ("counters",)
    independent_fields = True

    fight = models.ForeignKey(Fight, models.CASCADE, related_name="pieces")
    fighter = models.ForeignKey(Fighter, models.CASCADE, null=True, related_name="pieces")
    copy = models.ForeignKey(Copy, models.SET_NULL, null=True, related_name="+")
    printing = models.ForeignKey(Printing, models.PROTECT, related_name="+")
    role = models.CharField(max_length=14, choices=Role)
    quantity = models.PositiveIntegerField(default=1)
    place = models.CharField(max_length=10, choices=Place, default=Place.WAITING)
    counters = models.PositiveIntegerField(default=0)  # Mana on barda, turns left on a reinforcement.
    taken = models.PositiveIntegerField(default=0)  # As loot.

    class Meta:
        ordering = ["role", "printing__card__folded", "id"]

    def topics(self) -> list[str]:
        return ["combat"]
