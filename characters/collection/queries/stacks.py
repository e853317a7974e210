"""Identical copies shown as one row, grouped by the database."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.contrib.postgres.aggregates import ArrayAgg
from django.contrib.postgres.expressions import ArraySubquery
from django.core.paginator import Page, Paginator
from django.db.models import OuterRef, Q, QuerySet
from django.urls import reverse

from characters.models import Copy, Deck

PAGE_SIZE = 60
# Two copies are interchangeable when all these are equal.
ALIKE = (
    *("printing_id", "zone", "lender_id", "secret", "plane", "in_skill", "ally_skills", "characteristic"),
    *("loyalty", "is_double", "barda_state", "class_linked", "attack", "defence", "skills", "single_use"),
)
# An undo can give a copy back its place in a deck that has been deleted since.
LISTED = Q(decks__overlap=ArraySubquery(Deck.objects.filter(character=OuterRef("holder")).values("pk")))


@dataclass(frozen=True)
class Stack:
    copy: Copy  # The first of them, with `listed` set.
    ids: list[UUID]  # Those in no deck come first.
    key: str  # Stays the same while copies come and go.

    @property
    def quantity(self) -> int:
        return len(self.ids)

    @property
    def value(self) -> str:
        return ",".join(map(str, self.ids))

    @property
    def url(self) -> str:
        return reverse("characters:copy", args=[self.copy.pk])


def of(copies: QuerySet[Copy], also: Sequence[str] = ()) -> list[Stack]:
    """In two queries. `also` names more fields that tell stacks apart."""
    return _loaded(list(_groups(copies, also)))


def page(
    copies: QuerySet[Copy], number: str | None, also: Sequence[str] = ()
) -> tuple[list[Stack], Page[Any]]:
    current = Paginator(_groups(copies, also), PAGE_SIZE).get_page(number)
    return _loaded(list(current)), current


def by_holder(copies: QuerySet[Copy], limit: int) -> dict[UUID, list[Stack]]:
    """The first stacks of each character."""
    kept: dict[UUID, list[tuple[Any, ...]]] = {}
    for group in _groups(copies, ["holder_id"]):
        kept.setdefault(group[-2], []).append(group)
    found: dict[UUID, list[Stack]] = {}
    for stack in _loaded([group for groups in kept.values() for group in groups[:limit]]):
        found.setdefault(stack.copy.holder_id, []).append(stack)
    return found


def alike(copy: Copy) -> QuerySet[Copy]:
    same = {name: getattr(copy, name) for name in ALIKE}
    found = Copy.objects.filter(holder=copy.holder_id, **same)
    return found.select_related("printing__card").order_by("created_at", "id")


def _groups(copies: QuerySet[Copy], also: Sequence[str]) -> QuerySet[Any, Any]:
    fields = (*ALIKE, *also)
    return (
        copies.values_list(*fields)
        .annotate(ids=ArrayAgg("id", order_by=("decks", "created_at", "id")))
        .order_by("printing__card__is_basic", "printing__card__folded", *fields)
    )


def _loaded(groups: list[tuple[Any, ...]]) -> list[Stack]:
    copies = Copy.everything.select_related("printing__card", "lender").annotate(listed=LISTED)
    firsts = copies.in_bulk(ids[0] for *_, ids in groups)
    return [Stack(firsts[ids[0]], ids, f"{zlib.crc32(repr(same).encode()):x}") for *same, ids in groups]
