"""Preparation is the MJ's alone. Players meet a scenario through `scenarios.play`."""

from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest

from campaigns import access as campaigns
from campaigns.access import Viewer
from scenarios.prep.models import Adversary, Item, Scenario
from tables.models import Seat


def scenario(request: HttpRequest, scenario_id: UUID, *, retired: bool = False) -> tuple[Viewer, Scenario]:
    rows = Scenario.everything.all() if retired else Scenario.objects.all()
    found = campaigns.fetch(request, rows, scenario_id)
    viewer = campaigns.mj(request, found.campaign_id)
    found.campaign = viewer.campaign
    return viewer, found


def item(request: HttpRequest, item_id: UUID, *, retired: bool = False) -> tuple[Viewer, Item]:
    rows = Item.everything.all() if retired else Item.objects.all()
    found = campaigns.fetch(request, rows.select_related("scenario"), item_id)
    if found.scenario.retired:
        raise Http404
    return campaigns.mj(request, found.scenario.campaign_id), found


def adversary(request: HttpRequest, adversary_id: UUID, *, retired: bool = False) -> tuple[Viewer, Adversary]:
    rows = Adversary.everything.all() if retired else Adversary.objects.all()
    found = campaigns.fetch(request, rows, adversary_id)
    return campaigns.mj(request, found.campaign_id), found


def card_holder(request: HttpRequest, row_id: UUID) -> tuple[Viewer, Item | Adversary]:
    """An adversary of the library answers at an item's addresses, so that one editor serves both."""
    return (
        adversary(request, row_id) if Adversary.objects.filter(pk=row_id).exists() else item(request, row_id)
    )


def enemy(request: HttpRequest, row_id: UUID) -> tuple[Viewer, Item | Adversary]:
    viewer, found = card_holder(request, row_id)
    if isinstance(found, Item) and found.kind != Item.Kind.FIGHT:
        raise Http404
    return viewer, found


def known_items(seat: Seat) -> QuerySet[Item]:
    """They hold the MJ's notes: give a player's template only what a reveal shows."""
    found = Item.objects.filter(scenario__campaign=seat.table_id, scenario__retired=False)
    return found if seat.is_mj else found.filter(Q(revealed=True) | Q(shown_to__contains=[seat.pk]))


def known_scenarios(seat: Seat) -> QuerySet[Scenario]:
    found = Scenario.objects.filter(campaign=seat.table_id)
    return found if seat.is_mj else found.exclude(state=Scenario.State.DRAFT)


def known_adversaries(seat: Seat) -> QuerySet[Adversary]:
    return Adversary.objects.filter(campaign=seat.table_id) if seat.is_mj else Adversary.objects.none()


def shows_picture(seat: Seat, picture_id: UUID) -> bool:
    return known_items(seat).filter(picture=picture_id).exists()
