import uuid
from collections.abc import Iterable
from typing import Any, ClassVar, Self, TypeVar

from django.db import models

_Row = TypeVar("_Row", bound=models.Model)

TRACKED: dict[str, type["Tracked"]] = {}


class StandingManager(models.Manager[_Row]):
    def get_queryset(self) -> models.QuerySet[_Row]:
        return super().get_queryset().filter(retired=False)


class Tracked(models.Model):
    """A row whose `journaled` fields change only through the journal.

    It is never deleted, only retired: `objects` and reverse relations skip retired rows, `everything`
    does not. A row created outside the journal (preparation) starts with those fields at their default.
    """

    # Stored in every change, like the names of the journaled fields: renaming needs a data migration.
    journal_key: ClassVar[str]
    journaled: ClassVar[tuple[str, ...]] = ()
    # Counters whose deltas can be undone in any order, such as PV and PO.
    commuting: ClassVar[tuple[str, ...]] = ()
    # By default any later change to the row blocks an undo. With this, only one to the same field does.
    independent_fields: ClassVar[bool] = False

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    retired = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    objects: ClassVar[StandingManager[Self]] = StandingManager()
    everything: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        abstract = True

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if "journal_key" in cls.__dict__ and TRACKED.setdefault(cls.journal_key, cls) is not cls:
            raise TypeError(f"Two models have the journal key {cls.journal_key!r}.")

    def topics(self) -> Iterable[str]:
        """The live topics signalled when this row changes."""
        return ()

    def ceilings(self) -> dict[str, int]:
        """Upper bounds that commuting counters are brought back to after an undo."""
        return {}

    def undo_refusal(self, name: str) -> str:
        """Why a player may not undo a change to this field just now; empty when they may."""
        return ""
