"""A whole campaign as a file, journal included."""

import itertools
import json
import re
import uuid
from collections.abc import Iterable
from importlib import import_module
from typing import Any

from django.core.exceptions import FieldDoesNotExist, ValidationError
from django.db import DatabaseError, connection, models, transaction

from arpenteur_site.exports.queries import rows
from arpenteur_site.exports.queries.campaign import ANY_ID
from campaigns.models import Campaign
from cards import portable
from tables import archives
from tables.journal import values
from tables.models import Change, Invitation, Line, Seat, Table, User
from tables.models.tracked import TRACKED

FORMAT = "arpenteur.campaign"
MOST_ROWS = 5_000_000
_FORMALITY = import_module("tables.migrations.0003_formalities").PATTERN


def load(body: dict[str, Any], *, mj: User, campaign_id: uuid.UUID) -> Campaign:
    """A new campaign with unclaimed seats and its own link. Its ids are new, to sit beside its original."""
    if earlier := Campaign.objects.filter(pk=campaign_id, mj=mj).first():
        return earlier
    try:
        with transaction.atomic():
            _Loader(body, mj, campaign_id).run()
            connection.check_constraints()
            made = Campaign.objects.get(pk=campaign_id, table=campaign_id, table__kind=Table.Kind.CAMPAIGN)
            _tell_apart(made)
            Invitation.objects.create(table=made.table)
            return made
    except (DatabaseError, Campaign.DoesNotExist) as error:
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
        self.models = {model._meta.label_lower: model for model in rows.paths()}
        tables = body.get("rows")
        if not isinstance(tables, dict) or not tables.keys() <= self.models.keys():
            raise archives.damaged("il contient des données inconnues")
        roots = archives.records(tables, Table._meta.label_lower, 1)
        printings = portable.load(body, mj)
        self.ids = {old: str(printing.pk) for old, printing in printings.items()}
        for card in body["cards"]:
            self.ids[card["card"]] = str(printings[str(uuid.UUID(card["id"]))].card_id)
        self.ids.update({str(root.get("id")): str(campaign_id) for root in roots})
        self.tables = json.loads(ANY_ID.sub(self._new_id, json.dumps(tables)))
        self.known = set(self.ids.values())

    def _new_id(self, found: re.Match[str]) -> str:
        return self.ids.setdefault(found[0], str(uuid.uuid4()))

    def run(self) -> None:
        for label, model in self.models.items():
            records = archives.records(self.tables, label, MOST_ROWS) if label in self.tables else []
            self._insert(model, [self._fields(model, record) for record in records])

    def _insert(self, model: type[models.Model], records: list[dict[str, Any]]) -> None:
        made = [model(**fields) for fields in records]
        if model is Seat:
            self._seat_the_mj(row for row in made if isinstance(row, Seat))
        model._base_manager.bulk_create(made, batch_size=1000)
        # Inserting stamps these with the present.
        stamps = [field.attname for field in rows.columns(model) if getattr(field, "auto_now_add", False)]
        for row, fields in zip(made, records, strict=True):
            row.__dict__.update({name: fields[name] for name in stamps if name in fields})
        if stamps:
            model._base_manager.bulk_update(made, stamps, batch_size=500)

    def _seat_the_mj(self, seats: Iterable[Seat]) -> None:
        leading = [seat for seat in seats if seat.is_mj and not seat.removed]
        if len(leading) != 1:
            raise archives.damaged("il lui faut un MJ, et un seul")
        leading[0].user = self.mj

    def _fields(self, model: type[models.Model], record: dict[str, Any]) -> dict[str, Any]:
        columns = {field.name: field for field in rows.columns(model)}
        try:
            fields = {
                columns[name].attname: self._value(columns[name], value) for name, value in record.items()
            }
            if model is Change:
                self._check_change(record)
            elif model is Line:
                fields.setdefault("formality", bool(re.search(_FORMALITY, record["text"])))
        except (KeyError, TypeError, ValueError, AttributeError, ValidationError, FieldDoesNotExist) as error:
            raise archives.damaged(f"une ligne de « {model._meta.label_lower} » est incorrecte") from error
        return fields

    def _value(self, field: "models.Field[Any, Any]", stored: Any) -> Any:
        if field.related_model is User:
            return None if field.null else self.mj.pk
        if isinstance(field, models.BinaryField):
            return archives.picture(stored)
        value = values.decode(field, stored)
        if value not in field.empty_values:
            field.run_validators(value)
            if field.choices and value not in dict(field.flatchoices):
                raise ValueError(value)
        # An id spelled so as to escape replacement could point into another campaign.
        for one in value if isinstance(value, list) else [value]:
            if isinstance(one, uuid.UUID) and str(one) not in self.known:
                raise ValueError(one)
        return value

    def _check_change(self, record: dict[str, Any]) -> None:
        """An undo writes a change's former value back, so that value is checked like the field's own."""
        model = TRACKED[record["model"]]
        if record["op"] in (Change.Op.SET, Change.Op.ADD) and record["field"] not in (
            *model.journaled,
            "retired",
        ):
            raise ValueError(record["field"])
        if record["op"] == Change.Op.SET:
            self._value(values.field_of(model, record["field"]), record["before"])
