from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from arpenteur_site.demo.actions.build import build
from tables import access, gestures, waiting
from tables.models import Job


@require_POST
def add(request: HttpRequest) -> HttpResponse:
    user = access.mj(request)
    waiting.long_work(Job.Kind.DEMO)
    campaign = build(user, campaign_id=gestures.new_id(request))
    message = "Voici ta campagne d’essai. Dans « Campagne », tu peux la voir comme chaque joueur."
    return gestures.done(request, message=message, go=reverse("play:screen", args=[campaign.pk]))
