import uuid
from typing import Self

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.utils import timezone

from tables.models.seats import Seat, Table
from tables.models.tracked import Tracked
from tables.words import Words

UNDO, REDO = "undo", "redo"


def _undos_of(entry: str) -> "EntryQuerySet":
    """From a join to `undone_by`, PostgreSQL would expect one row and read every table's journal."""
    return Entry.objects.filter(undoes=models.OuterRef(entry), undoes__isnull=False)


class EntryQuerySet(models.QuerySet["Entry"]):
    def standing(self) -> Self:
        """Entries that still count: neither undone nor an undo."""
        return self.filter(~models.Exists(_undos_of("pk")), undoes__isnull=True)


class Entry(models.Model):
    """One action. Entries, lines and changes are never edited; a trigger enforces it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    table = models.ForeignKey(Table, models.CASCADE, related_name="entries", db_index=False)
    # Orders a table's entries. Never shown: its gaps would give hidden entries away.
    number = models.PositiveIntegerField()
    author = models.ForeignKey(Seat, models.CASCADE, related_name="entries")
    at = models.DateTimeField(default=timezone.now)
    kind = models.CharField(max_length=60)
    # The browser's key for the gesture: the same key from the same seat acts once.
    key = models.CharField(max_length=64)
    phase = models.PositiveIntegerField()
    chapter = models.UUIDField(null=True, db_index=True)
    # Only the MJ may undo a final entry: a roll, a played card, fight losses, an accepted trade.
    final = models.BooleanField(default=False)
    # Structured facts for other code. They may be secret: show lines, never this.
    data = models.JSONField(default=dict)
    # Signals sent beyond the readers of the lines, as [public, seats, topics]; an undo sends them again.
    signals = models.JSONField(default=list)
    undoes = models.OneToOneField("self", models.CASCADE, null=True, related_name="undone_by")
    # The previous tap of a quick run on one counter. A run reads as its last entry, and is undone whole.
    continues = models.OneToOneField("self", models.CASCADE, null=True, related_name="continued_by")

    objects = EntryQuerySet.as_manager()
    # On an entry that has just been written, the lines that its author reads.
    said: list[str] | None = None

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="entries_in_order"),
            models.UniqueConstraint(fields=["author", "key"], name="one_entry_per_gesture"),
        ]

    @property
    def is_notice(self) -> bool:
        """It tells who came or left, or that an undo was taken back: undoing it would do nothing."""
        return self.kind.startswith("seat.") or self.kind == REDO

    def is_by_player(self, seat: Seat) -> bool:
        """This seat made it, and has not led the table since."""
        return self.author_id == seat.pk and not (seat.led_until and self.at <= seat.led_until)


class LineQuerySet(models.QuerySet["Line"]):
    def told_to(self, seat: Seat) -> Self:
        """With the lines of undos, whose words this seat may have no right to: see `seen_by`."""
        if seat.is_mj:
            return self
        veils = Veil.objects.filter(entry=models.OuterRef("entry"), text=models.OuterRef("text"))
        return self.filter(
            models.Q(public=True) | models.Q(seats__contains=[seat.pk]),
            ~models.Exists(_undos_of("entry").exclude(undoes__author=seat.pk)),
            ~models.Exists(veils.exclude(seats__contains=[seat.pk])),
        )

    def seen_by(self, seat: Seat) -> Self:
        """An undone action's words are left to its author and the MJ."""
        if seat.is_mj:
            return self
        own = models.Q(entry__undoes__isnull=True) | models.Q(entry__undoes__author=seat.pk)
        return self.told_to(seat).filter(own)


class Line(models.Model):
    """A sentence of an entry, read by everyone or by some seats, and always by the MJ."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="lines")
    text = models.TextField()
    public = models.BooleanField()
    seats = ArrayField(models.UUIDField(), default=list)
    # What the sentence is about, usually a character, for filtering.
    about = models.UUIDField(null=True, db_index=True)
    # It only announces the other lines of its entry, so the chronicle leaves it out.
    formality = models.BooleanField(default=False)

    objects = LineQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        indexes = [GinIndex(Words("text"), name="line_words", gin_pending_list_limit=128)]


class Veil(Tracked):
    """Keeps a line from all but the MJ and some seats, for as long as what it names is secret again."""

    journal_key = "veil"

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    text = models.TextField()
    subject = models.UUIDField(db_index=True)
    seats = ArrayField(models.UUIDField(), default=list)


class ChangeQuerySet(models.QuerySet["Change"]):
    def standing(self) -> Self:
        return self.filter(~models.Exists(_undos_of("entry")), entry__undoes__isnull=True)


class Change(models.Model):
    class Op(models.TextChoices):
        CREATE = "create"  # `after` holds every journaled field.
        ADD = "add"  # `after` is the delta. Release 1.0.0 wrote no `before`.
        SET = "set"  # Retiring a row sets its `retired` field.
        # Nothing changed, but the entry relies on this row, and on the fields and facets listed in `after`.
        # With a `field`: on that counter being within `after`, [low, high]; without `after`, on its value.
        USE = "use"

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="changes")
    op = models.CharField(max_length=6, choices=Op)
    model = models.CharField(max_length=40)
    subject = models.UUIDField(db_index=True)
    field = models.CharField(max_length=40, default="")
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)

    objects = ChangeQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
