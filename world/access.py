"""A player's pages, links, counts and search start from `known`."""

from functools import reduce
from operator import or_
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import Http404, HttpRequest

from campaigns import access as campaigns
from campaigns.access import Viewer
from tables.audience import MJ_ONLY, Audience
from tables.models import Seat
from world.models import Meeting, Note, WorldEntry


def meetings(seat: Seat) -> QuerySet[Meeting]:
    found = Meeting.objects.filter(entry__campaign=seat.table_id)
    return found if seat.is_mj else found.filter(_told_to(seat))


def _told_to(seat: Seat) -> Q:
    return Q(public=True) | Q(seats__contains=[seat.pk])


def with_parts(seat: Seat) -> QuerySet[WorldEntry]:
    """The entries that this seat knows, and those merged into them."""
    found = WorldEntry.objects.filter(campaign=seat.table_id).exclude(merged_into__retired=True)
    if seat.is_mj:
        return found
    met = meetings(seat).values("entry")
    return found.filter(Q(pk__in=met, merged_into=None) | Q(merged_into__in=met))


def known(seat: Seat) -> QuerySet[WorldEntry]:
    """They hold the MJ's notes: give a player's template the fields of `queries.entries`."""
    found = WorldEntry.objects.filter(campaign=seat.table_id, merged_into=None)
    met = Meeting.objects.filter(_told_to(seat), entry=OuterRef("pk"))
    return found if seat.is_mj else found.filter(Exists(met))


def notes(seat: Seat) -> QuerySet[Note]:
    found = Note.objects.filter(entry__in=with_parts(seat))
    return found if seat.is_mj else found.filter(Q(seat=seat.pk) | Q(seat=None))


def readers(entry: WorldEntry) -> Audience:
    entry.watch("@meeting")
    return reduce(or_, (meeting.audience for meeting in entry.meetings.all()), MJ_ONLY)


def for_member(request: HttpRequest, world_entry_id: UUID) -> tuple[Viewer, WorldEntry]:
    """A merged entry gives the one that it is part of."""
    found = campaigns.fetch(request, WorldEntry.objects.select_related("merged_into"), world_entry_id).whole
    viewer = campaigns.member(request, found.campaign_id)
    if not known(viewer.seat).filter(pk=found.pk).exists():
        raise Http404
    found.campaign = viewer.campaign
    return viewer, found


def for_mj(request: HttpRequest, world_entry_id: UUID, *, retired: bool = False) -> tuple[Viewer, WorldEntry]:
    rows = WorldEntry.everything if retired else WorldEntry.objects
    found = campaigns.fetch(request, rows.all(), world_entry_id)
    viewer = campaigns.mj(request, found.campaign_id)
    found.campaign = viewer.campaign
    return viewer, found


def shows_picture(seat: Seat, picture_id: UUID) -> bool:
    return with_parts(seat).filter(picture=picture_id).exists()
