"""What the home page suggests to a new administrator, until a first scenario is played."""

from dataclasses import dataclass
from datetime import datetime
from functools import cache

from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse

from arpenteur_site.demo import material
from campaigns.models import Campaign
from cards.access import has_catalogue
from tables.jobs import running
from tables.joining import addresses, arrivals
from tables.models import Invitation, Job, User

HIDDEN = "first_steps_hidden"  # In the session.


@dataclass(frozen=True)
class FirstSteps:
    has_catalogue: bool
    is_importing: bool
    campaign: Campaign | None
    share: addresses.Share | None
    last_phone: datetime | None


def are_offered(request: HttpRequest) -> bool:
    if not getattr(request.user, "is_admin", False) or request.session.get(HIDDEN):
        return False
    return not _real_campaigns().filter(table__chapter__isnull=False).exists()


def of(request: HttpRequest, user: User) -> FirstSteps | None:
    if not are_offered(request):
        return None
    campaign = _real_campaigns().filter(mj=user).order_by("table__seats__created_at").first()
    invitation = Invitation.objects.filter(table=campaign.pk).first() if campaign else None
    path = reverse("campaigns:join", args=[invitation.token]) if invitation else ""
    return FirstSteps(
        has_catalogue=has_catalogue(),
        is_importing=bool(running.under_way(Job.Kind.CATALOGUE)),
        campaign=campaign,
        share=addresses.share(request, path) if path else None,
        last_phone=arrivals.latest(),
    )


def _real_campaigns() -> QuerySet[Campaign]:
    return Campaign.objects.exclude(name=_demo_name())


@cache
def _demo_name() -> str:
    return str(material.story()["name"])
