from uuid import UUID

from django.http import HttpRequest

from campaigns import access as campaigns
from campaigns.access import Viewer
from characters import access as characters
from scenarios.ending.interlude.queries import state
from scenarios.ending.interlude.queries.state import State
from scenarios.ending.models import Debt, Occupation, Pastime, Petition
from scenarios.prep.models import Scenario


def interlude(request: HttpRequest, character_id: UUID) -> tuple[Viewer, State]:
    """For the character's player and the MJ, like `occupation`."""
    viewer, character = characters.for_owner(request, character_id)
    return viewer, state.of(character)


def occupation(request: HttpRequest, occupation_id: UUID) -> tuple[Viewer, Occupation]:
    return characters.owned(request, Occupation.objects.all(), occupation_id)


def occupation_for_mj(request: HttpRequest, occupation_id: UUID) -> tuple[Viewer, Occupation]:
    return campaigns.only_mj(*occupation(request, occupation_id))


def debt(request: HttpRequest, debt_id: UUID) -> tuple[Viewer, Debt]:
    """For the MJ alone, like `petition` and `pastime`."""
    return characters.owned(request, Debt.objects.all(), debt_id, mj=True)


def petition(request: HttpRequest, petition_id: UUID) -> tuple[Viewer, Petition]:
    return characters.owned(request, Petition.objects.all(), petition_id, mj=True)


def pastime(request: HttpRequest, pastime_id: UUID) -> tuple[Viewer, Pastime]:
    found = campaigns.fetch(request, Pastime.objects.all(), pastime_id)
    return campaigns.mj(request, found.campaign_id), found


def finished(request: HttpRequest, scenario_id: UUID) -> tuple[Viewer, Scenario]:
    """For any member of the campaign. Its notes are the MJ's: keep it out of a player's template."""
    found = campaigns.fetch(request, Scenario.objects.filter(state=Scenario.State.FINISHED), scenario_id)
    return campaigns.member(request, found.campaign_id), found
