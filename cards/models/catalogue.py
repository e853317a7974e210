import uuid

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models

from rulebook.terms import CardType, Rarity
from tables.models import User


class Card(models.Model):
    """A card by name. From the catalogue its id is Scryfall's oracle id."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    typed_in = models.BooleanField(default=False)
    owner = models.ForeignKey(User, models.SET_NULL, null=True, related_name="typed_cards")
    archived = models.BooleanField(default=False)  # A typed-in card that searches no longer offer.
    # What screens show: the French name, or else the English one.
    name = models.TextField()
    name_en = models.TextField(default="")
    # `name`, folded: sort and filter on this, since the database's locale may not know French.
    folded = models.TextField()
    mana_cost = models.TextField(default="")  # "{1}{R}"
    mana_value = models.PositiveIntegerField(default=0)
    colours = models.CharField(max_length=5, default="")  # "WU"
    type_line = models.TextField(default="")  # French when known.
    types = ArrayField(models.TextField(), default=list)  # CardType values of the front face.
    subtypes = ArrayField(models.TextField(), default=list)  # English, as in "Goblin" or "Equipment".
    is_basic = models.BooleanField(default=False)
    text = models.TextField(default="")  # French when known.
    text_en = models.TextField(default="")
    keywords = ArrayField(models.TextField(), default=list)  # English, as in "Flash".
    produces = models.CharField(max_length=6, default="")  # The mana it can make, among "WUBRGC".
    power = models.TextField(default="")
    toughness = models.TextField(default="")

    class Meta:
        indexes = [
            models.Index(fields=["id"], condition=models.Q(typed_in=True), name="typed_in_cards"),
            models.Index(fields=["folded", "id"], name="cards_by_name"),
        ]

    @property
    def is_creature(self) -> bool:
        return CardType.CREATURE in self.types

    @property
    def is_land(self) -> bool:
        return CardType.LAND in self.types

    @property
    def is_plane(self) -> bool:
        return CardType.PLANE in self.types


class Printing(models.Model):
    """A card in a set. An import never deletes one; a typed-in card has exactly one."""

    class Oddity(models.TextChoices):
        """Why proposals leave it out."""

        UNIVERSE = "universe"  # From another world than Magic's.
        PLAYTEST = "playtest"  # Or a parody.
        MELD = "meld"  # Only the backs of two other cards.

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    card = models.ForeignKey(Card, models.CASCADE, related_name="printings")
    set_code = models.TextField(default="")
    set_name = models.TextField(default="")
    number = models.TextField(default="")
    released = models.DateField(null=True)
    rarity = models.CharField(max_length=10, choices=Rarity.choices(), default=Rarity.COMMON.value)
    price = models.PositiveIntegerField(null=True)  # Euro cents, which are PO.
    image = models.TextField(default="")
    plane = models.TextField(default="")
    # A promotion or a collector's product: chosen by default only when the card has nothing else.
    special = models.BooleanField(default=False)
    oddity = models.CharField(max_length=8, choices=Oddity, default="", db_default="")
    # Scryfall has one object per language. Both are this one printing.
    scryfall_id = models.UUIDField(null=True, db_index=True)
    scryfall_id_fr = models.UUIDField(null=True, db_index=True)


class Edition(models.Model):
    """A set that the catalogue holds."""

    code = models.TextField(primary_key=True)
    name = models.TextField()


class CardName(models.Model):
    """One way to call a card: in French or in English, whole or by one of its faces."""

    pk = models.CompositePrimaryKey("card", "folded")
    card = models.ForeignKey(Card, models.CASCADE, related_name="names", db_index=False)
    folded = models.TextField(db_collation="C")
    french = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["folded"], name="card_name_start"),
            GinIndex(fields=["folded"], opclasses=["gin_trgm_ops"], name="card_name_trigrams"),
        ]
