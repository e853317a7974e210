"""A game is a table that plays rounds. Within a round, players are numbered by seat from 0."""

from django.contrib.postgres.fields import ArrayField
from django.db import models

from rulebook.voleur import hunt
from tables.models import Seat, Table, Tracked


class Game(Tracked):
    journal_key = "voleur.game"
    journaled = ("order", "host_plays", "life", "current")

    table = models.OneToOneField(Table, models.CASCADE, related_name="voleur")
    host = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    code = models.CharField(max_length=8, unique=True)
    # Seat ids. Those who are not in it follow, as they arrived.
    order = ArrayField(models.UUIDField(), default=list)
    host_plays = models.BooleanField(default=True)
    life = models.PositiveIntegerField(default=hunt.STARTING_LIFE)
    # None while the table gathers.
    current = models.ForeignKey("Round", models.SET_NULL, null=True, related_name="+")


class Round(Tracked):
    journal_key = "voleur.round"

    game = models.ForeignKey(Game, models.CASCADE, related_name="rounds")
    number = models.PositiveIntegerField()
    # The roll for who starts, as `hunt.roll_for_first` gives it.
    throws = models.JSONField()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="voleur_rounds_in_order")]

    @property
    def first(self) -> int:
        return int(self.throws[-1][0][0])


class Player(Tracked):
    """A seat in one round. All of it is public."""

    journal_key = "voleur.player"
    journaled = ("life", "looks", "moves")

    round = models.ForeignKey(Round, models.CASCADE, related_name="players")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    number = models.PositiveSmallIntegerField()
    life = models.PositiveIntegerField()
    # Times that their secret was opened on the shared phone, and that their seat changed device.
    looks = models.PositiveIntegerField(default=0)
    moves = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["round", "number"], name="voleur_players_in_order")]

    @property
    def name(self) -> str:
        return self.seat.name


class _Deaths(Tracked):
    # [victim, killer or null] for each victim.
    pairs = models.JSONField(default=list)

    class Meta:
        abstract = True

    @property
    def deaths(self) -> hunt.Deaths:
        return dict(self.pairs)


class Report(_Deaths):
    """Deaths that wait for their victims' word, or the host's. It is settled once it has a step."""

    journal_key = "voleur.report"
    journaled = ("agreed",)

    round = models.ForeignKey(Round, models.CASCADE, related_name="reports")
    author = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    agreed = ArrayField(models.PositiveSmallIntegerField(), default=list)

    class Meta:
        ordering = ["created_at"]


class Step(_Deaths):
    """The deal (number 0) or deaths at one moment, with every hand after it.

    One row holds all the secrets, so the rows that an elimination changes, and with them its signals
    and what stands in the way of its undo, are the same whoever hunts whom.
    """

    journal_key = "voleur.step"
    journaled = ("pairs", "secrets")

    round = models.ForeignKey(Round, models.CASCADE, related_name="steps")
    number = models.PositiveSmallIntegerField()
    # [player, Identités, Cibles] for each of the living.
    secrets = models.JSONField(default=list)
    report = models.OneToOneField(Report, models.SET_NULL, null=True, related_name="step")
    entry_id = models.UUIDField()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(
                fields=["round", "number"], condition=models.Q(retired=False), name="voleur_steps_in_order"
            )
        ]

    @property
    def hands(self) -> hunt.Hands:
        return {player: hunt.Hand(tuple(held), tuple(hunted)) for player, held, hunted in self.secrets}

    @staticmethod
    def pack(hands: hunt.Hands) -> list[list[object]]:
        return [[player, list(hand.identities), list(hand.targets)] for player, hand in sorted(hands.items())]


class Proof(Tracked):
    """A Cible shown to its holder, or a Voleur's proof."""

    journal_key = "voleur.proof"
    journaled = ("opened",)

    round = models.ForeignKey(Round, models.CASCADE, related_name="proofs")
    # Not a foreign key, which would let a secret proof block the undo of that step.
    step_id = models.UUIDField()
    sender = models.PositiveSmallIntegerField()
    recipient = models.PositiveSmallIntegerField(null=True)  # None: the whole table.
    identity = models.PositiveSmallIntegerField(null=True)  # None: "I am a Voleur".
    opened = models.BooleanField(default=False)

    class Meta:
        ordering = ["-created_at"]
