from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar
from uuid import UUID

from django.db import models

from rulebook import french
from tables.audience import MJ_ONLY, Audience
from tables.errors import Forceable, Refusal
from tables.journal import values, writing
from tables.live import signals
from tables.models import Change, Entry, Line, Seat, Table, Tracked
from tables.models.watching import watching

_Row = TypeVar("_Row", bound=Tracked)

COUNTER_LIMIT = 1_000_000_000


class Recorder:
    """Applies the changes of one action at once, and writes them down as one entry."""

    def __init__(self, table: Table, entry: Entry, force: bool) -> None:
        self.table = table
        self.entry = entry
        self.force = force
        self._changes: list[Change] = []
        self._lines: list[Line] = []
        self._readers = MJ_ONLY
        self._topics = {"journal"}
        self._signals: dict[Audience, set[str]] = {}
        self._relied: dict[tuple[type[Tracked], UUID], set[str]] = {}
        self._tap: dict[str, object] = {}
        # Two instances of one row may meet in an action; the value last written wins over both.
        self._written: dict[tuple[Tracked, str], Any] = {}

    @property
    def seat(self) -> Seat:
        return self.entry.author

    def require(self, condition: object, reason: str) -> None:
        """Integrity: it binds everyone."""
        if not condition:
            raise Refusal(reason)

    def rule(self, condition: object, reason: str) -> None:
        """A game rule: it stops a player, and warns the MJ, who may force it."""
        if condition:
            return
        if not self.seat.is_mj:
            raise Refusal(reason)
        if not self.force:
            raise Forceable(reason)
        self.say(f"Le MJ passe outre : {reason}", to=MJ_ONLY)

    def objection(self, reason: str) -> None:
        """A game rule that is broken if there is a reason."""
        self.rule(not reason, reason)

    def say(
        self, text: str, *, to: Audience, about: models.Model | UUID | None = None, formality: bool = False
    ) -> None:
        """Add a line. Those who read any line are signalled the topics of every row changed."""
        self._readers |= to
        self._lines.append(
            Line(
                entry=self.entry,
                text=french.typeset(text),
                public=to.public,
                seats=sorted(to.seats),
                formality=formality,
                about=about.pk if isinstance(about, models.Model) else about,
            )
        )

    def signal(self, *topics: str, to: Audience) -> None:
        """Refresh screens of people who see an effect but read no line, such as a shop's other customers."""
        self._signals.setdefault(to, set()).update(topics)

    def note(self, **facts: object) -> None:
        self.entry.data.update(values.encode(facts))

    def create(self, row: _Row) -> _Row:
        return self.create_all([row])[0]

    def create_all(self, rows: Sequence[_Row]) -> list[_Row]:
        if rows:
            writing.create(rows)
        for row in rows:
            snapshot = {name: values.read(row, name) for name in row.journaled}
            self._record(Change.Op.CREATE, row, after=snapshot)
            for field in row._meta.concrete_fields:
                self._use_target(row, field)
        return list(rows)

    def add(self, row: Tracked, name: str, delta: int) -> None:
        """Move a counter. Clamp beforehand: the delta is recorded as given."""
        if not delta:
            return
        with watching(None):
            before = self._current(row, name)
        total = before + delta
        self.require(total >= 0, "Impossible : un compteur passerait sous zéro.")
        self.require(total <= COUNTER_LIMIT, "Impossible : ce nombre est trop grand.")
        self._record(Change.Op.ADD, row, name, before, delta)
        writing.set_counter(row, name, total)
        self._hold(row, {name: total}, {name: total})

    def tap(self, row: Tracked, name: str, size: int, applied: int) -> int:
        """Count a tap of this size in the author's quick run on a counter. Returns the run's total."""
        counter = f"{row.pk} {name} {abs(size)}"
        self.entry.continues_id, so_far = writing.run_before(self.entry, row, counter)
        self._tap = {"counter": counter, "total": so_far + applied}
        return so_far + applied

    def set(self, row: Tracked, **fields: object) -> bool:
        """Set fields, skipping those that already hold the value. Tells whether any changed."""
        return bool(self.set_all([row], **fields))

    def set_all(self, rows: Iterable[_Row], **fields: object) -> list[_Row]:
        """Set the same fields on rows of one model, in one query. Returns those that changed."""
        stored = {name: values.encode(value) for name, value in fields.items()}
        changed = []
        for row in rows:
            before = {name: self._current(row, name) for name in stored}
            if before != stored:
                changed.append(row)
            for name in stored:
                if before[name] != stored[name]:
                    self._record(Change.Op.SET, row, name, before[name], stored[name])
        if changed:
            self._write(changed, stored)
            for name in stored:
                self._use_target(changed[0], values.field_of(type(changed[0]), name))
        return changed

    def retire(self, *rows: Tracked) -> None:
        self.set_all(rows, retired=True)

    def restore(self, *rows: Tracked) -> None:
        self.set_all(rows, retired=False)

    def rely(self, row: Tracked, *names: str) -> None:
        """Make this entry block the undo of whatever created that row, or wrote these fields or facets.

        Reading a watched field does so by itself.
        """
        self._relied.setdefault((type(row), row.pk), set()).update(names)

    def rely_between(self, row: Tracked, name: str, low: int, high: int | None) -> None:
        """Block an undo only if it would have put this commuting counter outside these bounds."""
        self.repeat(
            Change(op=Change.Op.USE, model=row.journal_key, subject=row.pk, field=name, after=[low, high])
        )

    def repeat(self, use: Change) -> None:
        use.pk, use.entry = None, self.entry
        self._changes.append(use)

    def in_chapter_of(self, row: Tracked) -> None:
        """File this entry with the one that made the row, such as a debt that is paid late."""
        made = Change.objects.filter(subject=row.pk, op=Change.Op.CREATE)
        self.entry.chapter = made.values_list("entry__chapter", flat=True).first()

    def commit(self) -> Entry | None:
        """Write the entry and signal it. An action that changed and said nothing leaves no entry."""
        if not self._lines:
            if any(change.op != Change.Op.USE for change in self._changes):
                raise RuntimeError(f"{self.entry.kind} changed something without saying so.")
            return None
        self.entry.chapter = self.entry.chapter or self.table.chapter
        if self._tap and len(self._lines) == 1:
            self.note(**self._tap)
        self.entry.signals = values.encode(
            [[to.public, sorted(to.seats), sorted(topics)] for to, topics in self._signals.items()]
        )
        writing.append(self.entry, self._lines, [*self._changes, *self._uses()])
        seat = self.seat
        self.entry.said = [
            one.text for one in self._lines if one.public or seat.is_mj or seat.pk in one.seats
        ]
        self.signal(*self._topics, to=self._readers)
        news = self.entry.kind not in signals.TAPS or signals.NEWS in self._topics
        for audience, topics in self._signals.items():
            signals.send(self.table.pk, topics - {signals.NEWS}, to=audience, news=news)
        return self.entry

    def _uses(self) -> Iterator[Change]:
        """One for each row relied on, unless the entry's own changes to it say as much."""
        written: dict[tuple[str, UUID], set[str]] = {}
        for change in self._changes:
            if change.op != Change.Op.USE:
                exact = change.op != Change.Op.ADD
                written.setdefault((change.model, change.subject), set()).update([change.field] * exact)
        for (model, pk), names in self._relied.items():
            own = written.get((model.journal_key, pk))
            if own is not None:
                whole = "" in own or not model.independent_fields
                names = {name for name in names - own if name.startswith("@") or not whole}
            if own is None or (names and "" not in own):
                yield Change(
                    entry=self.entry,
                    op=Change.Op.USE,
                    model=model.journal_key,
                    subject=pk,
                    after=sorted(names),
                )

    def _current(self, row: Tracked, name: str) -> Any:
        if name != "retired" and name not in row.journaled:
            raise TypeError(f"{type(row).__name__}.{name} is not journaled.")
        return self._written[row, name] if (row, name) in self._written else values.read(row, name)

    def _write(self, rows: Sequence[Tracked], stored: dict[str, Any]) -> None:
        model = type(rows[0])
        fields = {name: values.field_of(model, name) for name in stored}
        columns = {field.attname: values.decode(field, stored[name]) for name, field in fields.items()}
        model.everything.filter(pk__in=[row.pk for row in rows]).update(**columns)
        for row in rows:
            self._hold(row, columns, stored)

    def _hold(self, row: Tracked, columns: dict[str, Any], stored: dict[str, Any]) -> None:
        for column, value in columns.items():
            setattr(row, column, value)
        self._written.update({(row, name): value for name, value in stored.items()})
        self._gather_topics(row)

    def _record(self, op: str, row: Tracked, name: str = "", before: Any = None, after: Any = None) -> None:
        self._gather_topics(row)
        self._changes.append(
            Change(
                entry=self.entry,
                op=op,
                model=row.journal_key,
                subject=row.pk,
                field=name,
                before=before,
                after=after,
            )
        )

    def _use_target(self, row: Tracked, field: "models.Field[Any, Any]") -> None:
        target = field.related_model
        if isinstance(target, type) and issubclass(target, Tracked) and getattr(row, field.attname):
            self._relied.setdefault((target, getattr(row, field.attname)), set())

    def _gather_topics(self, row: Tracked) -> None:
        with watching(None):
            self._topics.update(row.topics())
