from collections.abc import Iterator, Mapping
from typing import Any
from uuid import UUID

from django.contrib.postgres.fields import ArrayField
from django.db import models

from cards.models import Printing
from characters.models.character import Character, Owned
from rulebook.terms import BardaState, Characteristic, Loyalty, Origin, Zone
from tables.live.signals import NEWS
from tables.models import Tracked
from tables.models.tracked import WHOLE

IN_A_DECK = ~models.Q(decks=[])


class Copy(Tracked):
    """One physical card in a character's hands. Retired once it has gone back to the MJ."""

    class Fate(models.TextChoices):
        SOLD = "sold", "Vendue"
        PLAYED = "played", "Jouée"
        LOST = "lost", "Perdue au combat"
        DESTROYED = "destroyed", "Détruite"
        RETURNED = "returned", "Rendue au MJ"

    journal_key = "copy"
    journaled = (
        *("holder", "lender", "printing", "zone", "decks", "origin", "fate", "price", "secret", "reviewed"),
        *("plane", "in_skill", "ally_skills", "characteristic", "loyalty", "is_double"),
        *("barda_state", "class_linked", "attack", "defence", "skills", "single_use", "lent_with"),
    )
    unwatched = (WHOLE,)
    undo_reads = ("holder",)

    holder = models.ForeignKey(Character, models.CASCADE, related_name="copies")
    lender = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="lent_copies")
    lent_with = models.JSONField(default=dict)  # The lender's own tags, put back when the loan ends.
    printing = models.ForeignKey(Printing, models.PROTECT, related_name="copies")
    zone = models.CharField(max_length=10, choices=Zone.choices(), default=Zone.RESERVE.value)
    # The decks that list it. On the copy, so that a move and a sale are changes to the same row.
    decks = ArrayField(models.UUIDField(), default=list)
    origin = models.CharField(max_length=12, choices=Origin.choices(), default=Origin.GIFT.value)
    fate = models.CharField(max_length=10, choices=Fate, default="")
    price = models.PositiveIntegerField(null=True)  # Fixed by the shop that it came from.
    secret = models.BooleanField(default=False)  # Hidden from the party even when sheets are open.
    reviewed = models.BooleanField(default=False)  # The MJ has checked its tags.

    plane = models.CharField(max_length=60, default="")
    in_skill = models.BooleanField(default=False)
    ally_skills = ArrayField(models.UUIDField(), default=list)  # The barda allies whose skills cover it.
    characteristic = models.CharField(max_length=10, choices=Characteristic.choices(), default="")
    loyalty = models.CharField(max_length=1, choices=Loyalty.choices(), default="")
    is_double = models.BooleanField(default=False)

    barda_state = models.CharField(
        max_length=10, choices=BardaState.choices(), default=BardaState.PRESENT.value
    )
    class_linked = models.BooleanField(default=False)
    attack = models.IntegerField(default=0)
    defence = models.IntegerField(default=0)
    skills = models.TextField(default="")
    single_use = models.BooleanField(default=False)

    # Who has the cardboard. Not game state: where it differs from `holder`, there is a card to hand over.
    in_hands_of = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")

    class Meta:
        indexes = [
            # The few cards that a sheet's numbers come from, however large the réserve.
            models.Index(
                fields=["holder"],
                condition=~models.Q(characteristic="") | models.Q(zone=Zone.BARDA.value),
                name="copies_that_count",
            ),
            models.Index(fields=["holder"], condition=IN_A_DECK, name="copies_in_decks"),
        ]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(zone=Zone.RESERVE.value) | models.Q(decks=[]), name="decks_from_reserve"
            )
        ]

    def topics(self) -> list[str]:
        topics = ["party", "cards", f"character:{self.holder_id}"]
        return [*topics, NEWS] if self.zone == Zone.BARDA else topics

    def facets(self, name: str, former: Mapping[str, list[Any]]) -> Iterator[tuple[UUID | str, str]]:
        """A holder's "@cards" are all theirs, "@kit" those fought with, "@bonuses" those that add."""
        yield from super().facets(name, former)
        held = {
            field: [getattr(self, field), *former.get(field, ())]
            for field in ("zone", "decks", "characteristic")
        }
        in_barda = Zone.BARDA in held["zone"]
        counts = name not in ("reviewed", "plane", "loyalty", "is_double", "origin", "price", "secret")
        parts = {
            "@cards": True,
            "@kit": counts and (in_barda or Zone.PLANES in held["zone"] or any(held["decks"])),
            "@bonuses": counts and name != "decks" and (in_barda or any(held["characteristic"])),
        }
        for holder in (self.holder_id, *former.get("holder", ())):
            yield from ((holder, facet) for facet, changed in parts.items() if changed)

    def undo_refusal(self, name: str) -> str:
        fought_with = bool(self.decks) or self.zone == Zone.BARDA
        moves = name in ("decks", "zone", "barda_state") or (name == "retired" and fought_with)
        if moves and self.holder.in_fight:
            return "Tu es en combat : decks et barda sont figés jusqu’au règlement des pertes."
        return ""


class Deck(Owned):
    journal_key = "deck"
    journaled = ("name", "ally")

    name = models.CharField(max_length=60)
    ally = models.ForeignKey(Copy, models.SET_NULL, null=True, related_name="+")
