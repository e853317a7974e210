from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Campaign
from characters.models import Character
from scenarios.ending.models import Petition


def waiting(campaign: Campaign | UUID) -> QuerySet[Petition]:
    return Petition.objects.filter(
        character__campaign=campaign, character__status=Character.Status.ACTIVE, answered=False
    ).select_related("character")
