"""What holds a card: a table's hands, shelves, scenarios and world, or a box."""

from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.apps import apps
from django.db.models import Exists, OuterRef, Q, QuerySet

from cards.models import Card, Printing
from tables import ownership


def _holders() -> Iterator[tuple[QuerySet[Any], str | None]]:
    """By model, the rows that hold the outer query's card, retired or not, and the lookup to their table."""
    for model in apps.get_models():
        for field in model._meta.concrete_fields:
            if field.related_model is Printing:
                rows = model._base_manager.filter(**{f"{field.name}__card": OuterRef("pk")})
                yield rows, ownership.paths().get(model)


def held_at(table_ids: list[UUID]) -> QuerySet[Card]:
    held = Q(pk__in=[])
    for rows, path in _holders():
        if path:
            held |= Q(Exists(rows.filter(**{f"{path}__in": table_ids})))
    return Card.objects.filter(held)


def held_only_at(table_id: UUID) -> QuerySet[Card]:
    elsewhere = [rows.exclude(**{path: table_id}) if path else rows for rows, path in _holders()]
    return held_at([table_id]).filter(*(~Exists(rows) for rows in elsewhere))
