from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from scenarios.combat import access
from scenarios.combat.actions import challenges
from scenarios.combat.forms import AnswerForm
from tables import gestures


@require_POST
def accept(request: HttpRequest, fighter_id: UUID) -> HttpResponse:
    viewer, fighter = access.fighter(request, fighter_id)
    data = gestures.cleaned(AnswerForm(fighter, request.POST))
    return gestures.done(request, challenges.accept(viewer.actor, fighter=fighter, **data))


@require_POST
def decline(request: HttpRequest, fighter_id: UUID) -> HttpResponse:
    viewer, fighter = access.fighter(request, fighter_id)
    return gestures.done(request, challenges.decline(viewer.actor, fighter=fighter))
