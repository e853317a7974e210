"""Field values as the journal stores them: plain JSON, with related rows named by their id."""

import json
from datetime import datetime
from typing import Any, cast
from uuid import UUID

from django.contrib.postgres.fields import ArrayField
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models


def field_of(model: type[models.Model], name: str) -> "models.Field[Any, Any]":
    return cast("models.Field[Any, Any]", model._meta.get_field(name))


def encode(value: object) -> Any:
    if value is None or type(value) in (int, bool, str):
        return value
    if isinstance(value, models.Model):
        value = value.pk
    if isinstance(value, UUID):
        return str(value)
    if isinstance(value, datetime):
        # JSON keeps milliseconds. Cut here, or ".000" would be written and then read back as no fraction.
        value = value.replace(microsecond=value.microsecond // 1000 * 1000)
    return json.loads(json.dumps(value, cls=DjangoJSONEncoder))


def decode(field: "models.Field[Any, Any]", stored: Any) -> Any:
    if stored is None:
        return None
    if isinstance(field, ArrayField):
        return [field.base_field.to_python(item) for item in stored]
    return field.to_python(stored)


def read(row: models.Model, name: str) -> Any:
    return encode(getattr(row, field_of(type(row), name).attname))
