from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest

from campaigns import access as campaigns
from campaigns.access import Viewer
from characters.access import runs
from characters.models import Character, Trade


def involving(character: Character) -> QuerySet[Trade]:
    return Trade.objects.filter(Q(proposer=character) | Q(recipient=character)).select_related(
        "proposer", "recipient"
    )


def trade(request: HttpRequest, trade_id: UUID) -> tuple[Viewer, Trade]:
    """For its two sides and the MJ, even when sheets are open."""
    found = campaigns.fetch(request, Trade.objects.select_related("proposer", "recipient"), trade_id)
    viewer = campaigns.member(request, found.proposer.campaign_id)
    if not (runs(viewer, found.proposer) or runs(viewer, found.recipient)):
        raise Http404
    return viewer, found


def received(request: HttpRequest, trade_id: UUID) -> tuple[Viewer, Trade]:
    viewer, found = trade(request, trade_id)
    if not runs(viewer, found.recipient):
        raise Http404
    return viewer, found


def proposed(request: HttpRequest, trade_id: UUID) -> tuple[Viewer, Trade]:
    viewer, found = trade(request, trade_id)
    if not runs(viewer, found.proposer):
        raise Http404
    return viewer, found
