"""Proposals that wait for someone's answer."""

from django.contrib.postgres.fields import ArrayField
from django.db import models

from characters.models.character import Character, Owned
from characters.models.holdings import Deck
from tables.models import Tracked


class Answer(models.TextChoices):
    PENDING = "pending", "En attente"
    ACCEPTED = "accepted", "Conclu"
    DECLINED = "declined", "Refusé"
    WITHDRAWN = "withdrawn", "Retiré"
    REPLACED = "replaced", "Remplacé"


class Trade(Tracked):
    """Its terms never change, so what is accepted is what was read. A counter-offer is another trade."""

    journal_key = "trade"
    journaled = (
        *("answer", "offered", "offered_gold", "offered_as_loan"),
        *("asked", "asked_gold", "asked_as_loan", "in_barda", "returned", "message"),
    )

    proposer = models.ForeignKey(Character, models.CASCADE, related_name="trades_proposed")
    recipient = models.ForeignKey(Character, models.CASCADE, related_name="trades_received")
    answer = models.CharField(max_length=10, choices=Answer, default=Answer.PENDING)
    offered = ArrayField(models.UUIDField(), default=list)  # The proposer's copies.
    offered_gold = models.PositiveIntegerField(default=0)
    offered_as_loan = models.BooleanField(default=False)
    # Only copies that the proposer already knows of: ones they lent, or were offered.
    asked = ArrayField(models.UUIDField(), default=list)
    asked_gold = models.PositiveIntegerField(default=0)
    asked_as_loan = models.BooleanField(default=False)
    # Among both sides' copies: the barda items, and the loans that end.
    in_barda = ArrayField(models.UUIDField(), default=list)
    returned = ArrayField(models.UUIDField(), default=list)
    message = models.CharField(max_length=200, default="")

    class Meta:
        ordering = ["-created_at"]

    @property
    def is_pending(self) -> bool:
        return self.answer == Answer.PENDING

    @property
    def is_question(self) -> bool:
        """Only a message, which calls for a counter-offer."""
        return not (self.offered or self.asked or self.offered_gold or self.asked_gold)

    def topics(self) -> list[str]:
        return ["trades", f"character:{self.proposer_id}", f"character:{self.recipient_id}"]


class Recount(Owned):
    """How a real pile differs from the sheet."""

    journal_key = "recount"
    journaled = ("answer", "missing", "joining", "surplus")

    deck = models.ForeignKey(Deck, models.CASCADE, null=True, related_name="+")  # Empty for all the cards.
    answer = models.CharField(max_length=10, choices=Answer, default=Answer.PENDING)
    missing = ArrayField(models.UUIDField(), default=list)  # Copies that are not in the pile.
    joining = ArrayField(models.UUIDField(), default=list)  # Owned copies found in the deck's pile.
    surplus = models.JSONField(default=dict)  # {Printing id: copies that the sheet lacks}

    @property
    def is_pending(self) -> bool:
        return self.answer == Answer.PENDING

    def topics(self) -> list[str]:
        return ["cards", f"character:{self.character_id}"]
