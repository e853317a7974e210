from django.db import models

from characters.models.character import Owned
from rulebook import dues, french
from rulebook.terms import Rarity


class Debt(Owned):
    """Cards of one kind that the MJ has yet to choose."""

    class Reason(models.TextChoices):
        HARVEST = "harvest", "Récolte"
        FRUCTIFICATION = "fructification", "Fructification"
        EXPLORATION = "exploration", "Exploration"
        SCENARIO = "scenario", "Fin de scénario"

    journal_key = "debt"
    journaled = ("reason", "grade", "plane", "left")

    reason = models.CharField(max_length=14, choices=Reason)
    grade = models.CharField(max_length=10, choices=[*Rarity.choices(), (dues.PLANE_CARD, "Carte de plan")])
    plane = models.CharField(max_length=60, default="")
    left = models.PositiveIntegerField(default=0)

    @property
    def in_skill(self) -> bool:
        return self.reason == self.Reason.FRUCTIFICATION

    @property
    def label(self) -> str:
        origin = f" {french.of(self.plane)}" if self.plane else ""
        return dues.named(self.grade, self.left) + origin + " en compétence" * self.in_skill


class Petition(Owned):
    """Something that a player asks of the MJ, and does not wait for."""

    class Kind(models.TextChoices):
        CAREER = "career", "Carrière"
        RESEARCH = "research", "Recherches"
        NEGOTIATION = "negotiation", "Négociation"

    journal_key = "petition"
    journaled = ("kind", "text", "art", "xp", "answered", "answer")

    kind = models.CharField(max_length=12, choices=Kind)
    text = models.TextField()  # The class, the question, or the cards wanted.
    art = models.CharField(max_length=100, default="")
    xp = models.PositiveIntegerField(default=0)  # Paid for a Carrière, and given back if it is refused.
    answered = models.BooleanField(default=False)
    answer = models.TextField(default="")
