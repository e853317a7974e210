from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest

from campaigns import access as campaigns
from campaigns.access import Viewer
from characters import access as characters
from scenarios.combat.models import Fight, Fighter, Piece
from tables.models import Seat


def fight(request: HttpRequest, fight_id: UUID) -> tuple[Viewer, Fight]:
    """For any member of the campaign."""
    found = campaigns.fetch(request, Fight.objects.all(), fight_id)
    return campaigns.member(request, found.campaign_id), found


def fight_for_mj(request: HttpRequest, fight_id: UUID) -> tuple[Viewer, Fight]:
    return campaigns.only_mj(*fight(request, fight_id))


def fight_for_participant(request: HttpRequest, fight_id: UUID) -> tuple[Viewer, Fight]:
    """For the MJ and for those who are there."""
    viewer, found = fight(request, fight_id)
    if not (viewer.is_mj or found.fighters.filter(character__seat=viewer.seat).exists()):
        raise Http404
    return viewer, found


def fighter(request: HttpRequest, fighter_id: UUID) -> tuple[Viewer, Fighter]:
    """For their player and the MJ."""
    return characters.owned(request, Fighter.objects.filter(fight__retired=False), fighter_id)


def piece(request: HttpRequest, piece_id: UUID) -> tuple[Viewer, Piece]:
    """For whoever plays that card, and the MJ."""
    found = campaigns.fetch(request, Piece.objects.select_related("printing__card"), piece_id)
    viewer, _ = (
        fighter(request, found.fighter_id) if found.fighter_id else fight_for_mj(request, found.fight_id)
    )
    return viewer, found


def cards_shown(seat: Seat) -> Any:
    """The typed-in cards that the MJ has put on the table, which players may therefore open."""
    return Piece.objects.filter(fight__campaign__table=seat.table_id, fighter=None).values("printing__card")
