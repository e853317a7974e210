import uuid
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar, Self, TypeVar

from django.db import models
from django.db.models.signals import class_prepared
from django.dispatch import receiver

from tables.models.watching import WATCHER, Watched, watching

WHOLE = "*"  # Among the names that an entry relies on: every field of the row.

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
    # An action relies on each journaled field that it reads, except these, which are only ever printed.
    # With WHOLE, for rows read by the thousand, it relies on its arguments and on `facets` alone.
    unwatched: ClassVar[tuple[str, ...]] = ()
    # The relations that `undo_refusal` follows.
    undo_reads: ClassVar[tuple[str, ...]] = ()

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

    def watch(self, *names: str) -> None:
        """For a query: the action under way, if any, relies on these fields or `facets`."""
        if watcher := WATCHER.get():
            watcher.rely(self, *names)

    def peek(self, name: str) -> Any:
        """A field's value, for a use that changes nothing in the game, such as wording a line."""
        with watching(None):
            return getattr(self, name)

    def at_least(self, name: str, least: int) -> bool:
        """Compare a commuting counter, and rely on the answer rather than on its value."""
        holds: bool = self.peek(name) >= least
        if watcher := WATCHER.get():
            watcher.rely_between(self, name, *((least, None) if holds else (0, least - 1)))
        return holds

    def facets(self, name: str, former: Mapping[str, list[Any]]) -> Iterator[tuple[uuid.UUID | str, str]]:
        """What else a change to this field changes, as (row id, facet).

        A row that points to another is part of its facet "@key" by existing, and of "@key.field".
        `former` has the other values that the same entry gave this row's fields.
        """
        facet = f"@{self.journal_key}" + ("" if name in ("", "retired") else f".{name}")
        for field in self._meta.concrete_fields:
            if field.is_relation and hasattr(field.related_model, "journal_key"):
                for parent in filter(None, [getattr(self, field.attname), *former.get(field.name, ())]):
                    yield parent, facet

    def ceilings(self) -> dict[str, int]:
        """The highest value that each commuting counter may have just now."""
        return {}

    def undo_refusal(self, name: str) -> str:
        """Why a player may not undo a change to this field just now; empty when they may."""
        return ""


@receiver(class_prepared)
def _watch_fields(sender: type[models.Model], **kwargs: Any) -> None:
    if issubclass(sender, Tracked) and WHOLE not in sender.unwatched:
        for field in sender._meta.local_fields:
            if field.name in sender.journaled and field.name not in sender.unwatched:
                setattr(
                    sender, field.attname, Watched(field.name, field.attname, vars(sender)[field.attname])
                )
