"""The door to a campaign. Every other package's `access` starts here."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeVar
from uuid import UUID, uuid4

from django.db import models
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.models import Campaign
from rulebook.house import HouseRules
from tables import access as tables_access
from tables import gestures
from tables.journal import Actor
from tables.models import Seat, SeatClaim
from tables.prepared import first_or_404, prepared, with_id

_Row = TypeVar("_Row", bound=models.Model)
_Found = TypeVar("_Found")


@dataclass(frozen=True)
class Viewer:
    """Someone seated in a campaign, for the length of one request."""

    request: HttpRequest
    campaign: Campaign
    seat: Seat
    borrowed: bool = False  # The MJ is looking through this player's eyes.

    @property
    def is_mj(self) -> bool:
        return self.seat.is_mj

    @cached_property
    def rules(self) -> HouseRules:
        return self.campaign.rules

    @property
    def actor(self) -> Actor:
        return gestures.actor(self.request, self.seat)

    def as_player(self, seat_id: UUID | None = None) -> "Viewer":
        """For a file that leaves the table: a player at that seat, or one who knows only what all do."""
        return replace(self, seat=Seat(pk=seat_id or uuid4(), table_id=self.campaign.table_id))

    @property
    def shell(self) -> dict[str, Any]:
        """The context that draws a page within this campaign."""
        return {"viewer": self, "campaign": self.campaign, "shell": "campaigns/shell.html"}

    def render(self, template: str, context: dict[str, Any] | None = None) -> HttpResponse:
        return render(self.request, template, {**self.shell, **(context or {})})


class Reader(NamedTuple):
    """All that decides what a viewer may read, in a form that a prepared query can take."""

    campaign_id: UUID
    seat_id: UUID
    is_mj: bool
    in_scenario: bool
    open_sheets: bool

    @classmethod
    def of(cls, viewer: Viewer) -> "Reader":
        campaign = viewer.campaign
        return cls(campaign.pk, viewer.seat.pk, viewer.is_mj, campaign.in_scenario, viewer.rules.open_sheets)

    @property
    def viewer(self) -> Viewer:
        """For `access` to build a queryset from. Its rows hold no other field: reading one fails."""
        rules = {"open_sheets": self.open_sheets}
        campaign = _only(Campaign, id=self.campaign_id, in_scenario=self.in_scenario, house_rules=rules)
        seat = _only(Seat, id=self.seat_id, table_id=self.campaign_id, is_mj=self.is_mj)
        return Viewer(HttpRequest(), campaign, seat)


def _only(model: type[_Row], **values: object) -> _Row:
    names = [field.attname for field in model._meta.concrete_fields if field.attname in values]
    return model.from_db(None, names, [values[name] for name in names])


@prepared
def _seat(campaign_id: UUID, user_id: UUID) -> models.QuerySet[Seat]:
    seats = Seat.objects.select_related("table__campaign").filter(table__campaign__isnull=False)
    return seats.held_by(user_id).filter(table=campaign_id, removed=False).order_by()


def member(request: HttpRequest, campaign_id: UUID) -> Viewer:
    tables_access.knock(request, campaign_id)
    own = first_or_404(_seat(campaign_id, tables_access.user(request).pk))
    seat = tables_access.through_whose_eyes(request, own)
    return Viewer(request, own.table.campaign, seat, borrowed=seat is not own)


def mj(request: HttpRequest, campaign_id: UUID) -> Viewer:
    return for_mj(request, campaign_id)[0]


def first_mj(request: HttpRequest, campaign_id: UUID) -> Viewer:
    viewer = mj(request, campaign_id)
    if viewer.seat.is_second:
        raise Http404
    return viewer


def for_mj(request: HttpRequest, campaign_id: UUID) -> tuple[Viewer, Campaign]:
    viewer = member(request, campaign_id)
    return only_mj(viewer, viewer.campaign)


def only_mj(viewer: Viewer, found: _Found) -> tuple[Viewer, _Found]:
    if not viewer.is_mj:
        raise Http404
    return viewer, found


def fetch(request: HttpRequest, rows: models.QuerySet[_Row] | type[_Row], row_id: UUID) -> _Row:
    """A row whose campaign the caller checks next. Anonymous people never learn whether it exists."""
    tables_access.user(request)
    return (
        first_or_404(with_id(rows, row_id)) if isinstance(rows, type) else get_object_or_404(rows, pk=row_id)
    )


def player_seat(request: HttpRequest, seat_id: UUID) -> tuple[Viewer, Seat]:
    """A player's seat, removed or not, for their MJ."""
    seat = fetch(request, Seat.objects.filter(is_mj=False), seat_id)
    return mj(request, seat.table_id), seat


def second_seat(request: HttpRequest, seat_id: UUID) -> tuple[Viewer, Seat]:
    """A second MJ's seat, for them or the first MJ."""
    seat = fetch(request, Seat.objects.filter(is_second=True), seat_id)
    viewer = mj(request, seat.table_id)
    if viewer.seat.is_second and viewer.seat != seat:
        raise Http404
    return viewer, seat


def claim(request: HttpRequest, claim_id: UUID) -> tuple[Viewer, SeatClaim]:
    found = fetch(request, SeatClaim.objects.select_related("seat"), claim_id)
    return mj(request, found.seat.table_id), found
