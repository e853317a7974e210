"""A table's rows, as a file holds them."""

from collections.abc import Iterator
from typing import Any

from django.db import models


def columns(model: type[models.Model]) -> list["models.Field[Any, Any]"]:
    """Serial ids are left out: nothing points to them, and the rows' order in the file stands for them."""
    left_out = (models.AutoField, models.GeneratedField)
    return [field for field in model._meta.concrete_fields if not isinstance(field, left_out)]


def dump(rows: models.QuerySet[Any], at_once: int) -> Iterator[dict[str, Any]]:
    found: Iterator[dict[str, Any]]
    found = rows.order_by("pk").values(*[field.name for field in columns(rows.model)]).iterator(at_once)
    return found
