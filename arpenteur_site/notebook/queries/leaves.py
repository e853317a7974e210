"""Every entry that one seat knows, read at once for a file. None holds anything of the MJ's."""

from dataclasses import dataclass, field
from typing import NamedTuple
from uuid import UUID

from django.db.models import F

from scenarios.prep import access as prep
from tables.models import Seat
from world import access
from world.queries import entries


class Part(NamedTuple):
    """The entry itself, or one merged into it."""

    name: str
    text: str
    picture_id: UUID | None


class Told(NamedTuple):
    heading: str
    text: str


@dataclass
class Leaf:
    label: entries.Label
    parts: list[Part] = field(default_factory=list)
    evenings: list[Told] = field(default_factory=list)  # What a scenario added, under its title.
    notes: list[Told] = field(default_factory=list)  # The players', under their name; the party's has none.
    around: entries.Label | None = None
    inside: list[entries.Label] = field(default_factory=list)


@dataclass(frozen=True)
class Leaves:
    by_id: dict[UUID, Leaf]  # In the order of their names.
    by_name: dict[str, UUID]  # Folded, as a link says it.


def read(seat: Seat, *, with_homes: bool = False) -> Leaves:
    """Where a PNJ lives or a faction sits is the MJ's to know, so only places nest unless `with_homes`."""
    leaves = {label.pk: Leaf(label) for label in entries.labels(access.known(seat))}
    whole: dict[UUID, Leaf] = {}
    former: dict[str, UUID] = {}
    current: dict[str, UUID] = {}
    rows = access.with_parts(seat).order_by(F("merged_into").asc(nulls_first=True), "folded", "created_at")
    for row in rows.only("merged_into", "name", "folded", "keys", "text", "picture"):
        if leaf := leaves.get(row.merged_into_id or row.pk):
            whole[row.pk] = leaf
            leaf.parts.append(Part(row.name, row.text, row.picture_id))
            former |= dict.fromkeys(row.keys, leaf.label.pk)
            current.setdefault(row.folded, leaf.label.pk)
    for leaf in leaves.values():
        holder = leaves.get(leaf.label.within) if leaf.label.within else None
        if holder and holder is not leaf and (with_homes or leaf.label.kind == entries.Kind.PLACE):
            leaf.around = holder.label
            holder.inside.append(leaf.label)
    _add_evenings(seat, whole)
    for entry_id, author, text in (
        access.notes(seat).exclude(text="").values_list("entry", "seat__name", "text")
    ):
        if entry_id in whole:
            whole[entry_id].notes.append(Told(author or "", text))
    return Leaves(leaves, former | current)


def _add_evenings(seat: Seat, whole: dict[UUID, Leaf]) -> None:
    shown = prep.known_items(seat).exclude(revealed=False, shown_to=[]).exclude(text="")
    rows = shown.filter(entry__in=whole, kind=F("entry__kind")).order_by("scenario__started_at", "position")
    for entry_id, title, text in rows.values_list("entry", "scenario__title", "text"):
        if all(text != part.text for part in whole[entry_id].parts):
            whole[entry_id].evenings.append(Told(title, text))
