"""A campaign file brought in, journal included."""

import functools
import itertools
import re
import uuid
from collections.abc import Callable
from importlib import import_module
from typing import IO, Any

import psycopg
from django.apps import apps
from django.core.exceptions import FieldDoesNotExist, ValidationError
from django.db import DatabaseError, connection, models, transaction
from django.utils import timezone

from arpenteur_site.backups import schema
from arpenteur_site.exports import spooling
from arpenteur_site.exports.queries import rows
from arpenteur_site.exports.queries.campaign import FORMAT
from campaigns.models import Campaign
from cards import portable
from tables import archives, disk, ownership
from tables.jobs import running
from tables.journal import values
from tables.models import Change, Invitation, Line, Seat, Table, User
from tables.models.tracked import TRACKED

_FORMALITY = re.compile(import_module("tables.migrations.0003_formalities").PATTERN)
_ADOPT = import_module("scenarios.prep.migrations.0003_items_join_the_world").adopt
_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_CODE = re.compile(r"[\w.:@-]{36,}", re.ASCII)  # An id, or a key or a topic made of one: never a sentence.
_PROSE = (models.CharField, models.TextField)
_INCORRECT = (KeyError, TypeError, ValueError, AttributeError, ValidationError, FieldDoesNotExist)


def load(upload: IO[bytes], *, mj: User, campaign_id: uuid.UUID) -> Campaign:
    """A new campaign with unclaimed seats and its own link. Its ids are new, to sit beside its original."""
    if earlier := Campaign.objects.filter(pk=campaign_id, mj=mj).first():
        return earlier
    labels = {model._meta.label_lower for model in ownership.paths()}
    try:
        with spooling.opened(FORMAT, upload, labels) as body, transaction.atomic():
            _Loader(body, mj, campaign_id).run()
            if body["version"] == 1:
                _ADOPT(apps, campaign_id)
            running.progress("Vérification")
            connection.check_constraints()
            made = Campaign.objects.get(pk=campaign_id, table=campaign_id, table__kind=Table.Kind.CAMPAIGN)
            if made.table.seats.filter(user=mj).count() != 1:
                raise archives.damaged("il lui faut un MJ, et un seul")
            _tell_apart(made)
            Invitation.objects.create(table=made.table)
            return made
    except (DatabaseError, psycopg.DatabaseError, Campaign.DoesNotExist) as error:
        if disk.is_full_error(error):
            raise
        raise archives.damaged("ses données se contredisent") from error


def _tell_apart(campaign: Campaign) -> None:
    """A deletion is confirmed by typing the name, so a copy must not bear its original's."""
    taken = set(campaign.mj.campaigns.exclude(pk=campaign.pk).values_list("name", flat=True))
    copies = (f"{campaign.name[:85]} (copie{f' {n}' if n > 1 else ''})" for n in itertools.count(1))
    campaign.name = next(name for name in itertools.chain([campaign.name], copies) if name not in taken)
    campaign.save(update_fields=["name"])


class _Loader:
    def __init__(self, body: dict[str, Any], mj: User, campaign_id: uuid.UUID) -> None:
        self.mj = mj
        self.spools: dict[str, spooling.Spool] = body.get("rows", {})
        roots = list(itertools.islice(self.spools.get(Table._meta.label_lower, []), 2))
        if len(roots) != 1:
            raise archives.damaged("il lui faut une campagne, et une seule")
        running.progress("Reconnaissance des cartes")
        printings = portable.load(body, mj)
        self.ids = {old: str(printing.pk) for old, printing in printings.items()}
        for card in body["cards"]:
            self.ids[card["card"]] = str(printings[str(uuid.UUID(card["id"]))].card_id)
        self.ids[str(roots[0].get("id"))] = str(campaign_id)
        self.reader = functools.cache(self._reader)

    def run(self) -> None:
        done, total = 0, sum(spool.count for spool in self.spools.values())
        for model in ownership.paths():
            columns = rows.columns(model)
            statement = schema.copy_in(model._meta.db_table, [str(field.column) for field in columns])
            with connection.cursor() as cursor, cursor.copy(statement) as copy:
                for record in self.spools.get(model._meta.label_lower, []):
                    try:
                        copy.write_row(self._row(model, columns, record))
                    except _INCORRECT as error:
                        label = model._meta.label_lower
                        raise archives.damaged(f"une ligne de « {label} » est incorrecte") from error
                    running.progress("Mise en place", done := done + 1, total)

    def _row(
        self, model: type[models.Model], columns: list["models.Field[Any, Any]"], record: dict[str, Any]
    ) -> list[Any]:
        kept: dict[str, Any] = {}
        if model is Change:
            kept = self._change(record)
        elif model is Line and "formality" not in record:
            kept["formality"] = bool(_FORMALITY.search(record["text"]))
        elif model is Seat:
            kept = self._seat(record)
        row = []
        for field in columns:
            if field.name in kept:
                value = kept[field.name]
                record.pop(field.name, None)
            elif field.name in record:
                value = self.reader(field)(record.pop(field.name))
            else:
                value = timezone.now() if getattr(field, "auto_now_add", False) else field.get_default()
            row.append(field.get_db_prep_save(value, self.database))
        if record:
            raise KeyError(next(iter(record)))
        return row

    @functools.cached_property
    def database(self) -> Any:
        return transaction.get_connection()  # Without the proxy, which costs more than a value does.

    def _reader(self, field: "models.Field[Any, Any]") -> Callable[[Any], Any]:
        if field.related_model is User:
            return lambda _: None if field.null else self.mj.pk
        if isinstance(field, models.BinaryField):
            return archives.picture
        inner: Any = getattr(field, "base_field", field)
        while inner.is_relation:
            inner = inner.target_field
        choices = dict(field.flatchoices)

        def read(stored: Any) -> Any:
            if isinstance(inner, models.UUIDField) and stored is not None:
                # An id spelled so as to escape renaming could point into another campaign.
                listed = hasattr(field, "base_field")
                return [uuid.UUID(self._id(one)) for one in stored] if listed else uuid.UUID(self._id(stored))
            value = values.decode(field, stored if isinstance(inner, _PROSE) else self._renamed(stored))
            if value not in field.empty_values:
                field.run_validators(value)
                if choices and value not in choices:
                    raise ValueError(value)
            return value

        return read

    def _id(self, old: str) -> str:
        if old not in self.ids:
            if not _ID.fullmatch(old):
                raise ValueError(old)
            self.ids[old] = str(uuid.uuid4())
        return self.ids[old]

    def _renamed(self, stored: Any) -> Any:
        """Structured facts with their new ids. Sentences stay as they were typed."""
        if isinstance(stored, str):
            return _ID.sub(lambda found: self._id(found[0]), stored) if _CODE.fullmatch(stored) else stored
        if isinstance(stored, dict):
            return {self._renamed(key): self._renamed(value) for key, value in stored.items()}
        return [self._renamed(value) for value in stored] if isinstance(stored, list) else stored

    def _seat(self, record: dict[str, Any]) -> dict[str, Any]:
        """The importer takes the first MJ's. A second's is a player's again, so that it can be claimed."""
        if record.get("is_second"):
            return {"user": None, "is_mj": False, "is_second": False, "led_until": timezone.now()}
        return {"user": self.mj.pk if record["is_mj"] and not record["removed"] else None}

    def _change(self, record: dict[str, Any]) -> dict[str, Any]:
        """An undo writes a change's values back, so they are checked like the field's own."""
        model, op, name = TRACKED[record["model"]], record["op"], record["field"]
        if op in (Change.Op.SET, Change.Op.ADD) and name not in (*model.journaled, "retired"):
            raise ValueError(name)
        if op == Change.Op.CREATE:
            return {"after": {key: self._held(model, key, value) for key, value in record["after"].items()}}
        if op == Change.Op.SET:
            for side in ("before", "after"):
                self.reader(values.field_of(model, name))(record[side])
            return {side: self._held(model, name, record[side]) for side in ("before", "after")}
        return {}

    def _held(self, model: type[models.Model], name: str, stored: Any) -> Any:
        return stored if isinstance(values.field_of(model, name), _PROSE) else self._renamed(stored)
