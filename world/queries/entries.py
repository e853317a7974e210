"""Entries as one seat may read them."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce
from django.urls import reverse

from campaigns.access import Viewer
from campaigns.story import Target
from rulebook import french
from tables.models import Seat
from world import access
from world.models import ICONS, Meeting, WorldEntry

Kind = WorldEntry.Kind


@dataclass
class Label:
    """What a list says of an entry."""

    pk: UUID
    kind: str
    name: str
    plane: str
    state: str
    picture_id: UUID | None
    met: bool  # By anyone.
    pin_x: int | None
    pin_y: int | None
    within: UUID | None
    inner: list["Label"] = field(default_factory=list)

    @property
    def icon(self) -> str:
        return ICONS[self.kind]

    @property
    def url(self) -> str:
        return reverse("world_entry", args=[self.pk])

    @property
    def noun(self) -> str:
        return str(Kind(self.kind).label)

    @property
    def fate(self) -> str:
        return "" if self.state == WorldEntry.State.ALIVE else str(WorldEntry.State(self.state).label)


def labels(entries: QuerySet[WorldEntry]) -> list[Label]:
    rows = entries.annotate(
        met=Exists(Meeting.objects.filter(entry=OuterRef("pk"))),
        within=Coalesce("parent__merged_into", "parent"),
    )
    return [Label(*row) for row in rows.values_list(*list(Label.__dataclass_fields__)[:-1])]


def nested(places: list[Label]) -> list[Label]:
    """The outermost, each with its inner ones. One whose holder is not listed stands alone."""
    by_id, inner = {place.pk: place for place in places}, defaultdict(list)
    for place in places:
        inner[place.within].append(place)

    def grown(place: Label) -> Label:
        del by_id[place.pk]
        place.inner = [grown(each) for each in inner[place.pk] if each.pk in by_id]
        return place

    roots = [grown(place) for place in [each for each in places if each.within not in by_id]]
    return roots + [grown(place) for place in places if place.pk in by_id]


def family(entry: WorldEntry) -> list[WorldEntry]:
    """It, then those merged into it."""
    entry.watch("@world_entry.merged_into")
    return [entry, *entry.parts.all()]


def holders(entry: WorldEntry) -> Iterator[WorldEntry]:
    """The places around it, innermost first."""
    seen = {entry.pk}
    while entry.parent and (entry := entry.parent.whole).pk not in seen and not entry.retired:
        seen.add(entry.pk)
        yield entry


def inside(seat: Seat, ids: Collection[UUID]) -> list[Label]:
    """Where a PNJ lives or a faction sits may be the secret of a scenario: players see inner places alone."""
    found = access.known(seat).filter(parent__in=ids)
    return labels(found if seat.is_mj else found.filter(kind=Kind.PLACE))


def named(
    campaign_id: UUID, name: str, kinds: Collection[str] = Kind.values, plane: str = ""
) -> WorldEntry | None:
    """By its name, or else a former one; among namesakes, the one on that plan."""
    key = french.fold(name)
    found = WorldEntry.objects.filter(campaign=campaign_id, kind__in=kinds, keys__contains=[key])
    ranked = sorted(
        found.exclude(merged_into__retired=True), key=lambda row: (row.folded != key, row.plane != plane)
    )
    return ranked[0].whole if ranked else None


def names(campaign_id: UUID, *kinds: str) -> list[str]:
    found = WorldEntry.objects.filter(Q(kind__in=kinds), campaign=campaign_id, merged_into=None)
    return list(dict.fromkeys(found.values_list("name", flat=True)))


def link_targets(viewer: Viewer, keys: set[str]) -> dict[str, Target]:
    rows = list(
        access.with_parts(viewer.seat).filter(keys__overlap=list(keys)).values_list("pk", "folded", "keys")
    )
    former = {key: pk for pk, _, own in rows for key in own}
    found = former | {folded: pk for pk, folded, _ in reversed(rows)}
    return {key: Target(reverse("world_entry", args=[found[key]])) for key in keys & found.keys()}
