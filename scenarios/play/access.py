from uuid import UUID

from django.http import Http404, HttpRequest

from campaigns import access as campaigns
from campaigns.access import Viewer
from characters import access as characters
from scenarios.play.models import Attempt, Participant, PlayedCard, Trial


def trial(request: HttpRequest, trial_id: UUID) -> tuple[Viewer, Trial]:
    """For the MJ alone, like `played_card`."""
    found = campaigns.fetch(request, Trial.objects.all(), trial_id)
    return campaigns.mj(request, found.campaign_id), found


def played_card(request: HttpRequest, played_card_id: UUID) -> tuple[Viewer, PlayedCard]:
    found = campaigns.fetch(request, PlayedCard.objects.all(), played_card_id)
    return campaigns.mj(request, found.campaign_id), found


def attempt(request: HttpRequest, attempt_id: UUID) -> tuple[Viewer, Attempt]:
    """For the MJ, and for whoever rolls it unless the test is secret."""
    found = campaigns.fetch(request, Attempt.objects.select_related("trial"), attempt_id)
    viewer, _ = characters.for_owner(request, found.character_id)
    if found.trial.visibility == Trial.Visibility.MJ and not viewer.is_mj:
        raise Http404
    return viewer, found


def participant(request: HttpRequest, participant_id: UUID) -> tuple[Viewer, Participant]:
    """For any member of the campaign: who takes part is no secret."""
    found = campaigns.fetch(request, Participant.objects.select_related("character"), participant_id)
    return campaigns.member(request, found.character.campaign_id), found
