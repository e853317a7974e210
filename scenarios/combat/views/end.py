from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from scenarios.combat import access
from scenarios.combat.actions import end
from scenarios.combat.models import Fight
from scenarios.play.views.parameters import one_field
from tables import gestures
from tables.fields import NumberField


@require_POST
def finish(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.fight_for_mj(request, fight_id)
    endings = [choice for choice in Fight.Outcome.choices if choice[0] != Fight.Outcome.DECLINED]
    outcome = one_field(request.POST, "outcome", forms.ChoiceField(choices=endings))
    entry = end.finish(viewer.actor, fight=fight, outcome=outcome, pay="pay" in request.POST)
    return gestures.done(request, entry)


@require_POST
def award(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.fight_for_participant(request, fight_id)
    side = one_field(request.POST, "side", NumberField(required=False))
    return gestures.done(request, end.award(viewer.actor, fight=fight, side=side))
