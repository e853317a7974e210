from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from scenarios.combat import access
from scenarios.combat.actions import tokens
from scenarios.combat.forms import AbilityForm, DeltaForm
from scenarios.combat.views.pieces import place
from tables import gestures


@require_POST
def loyalty(request: HttpRequest, fighter_id: UUID) -> HttpResponse:
    viewer, fighter = access.fighter(request, fighter_id)
    data = gestures.cleaned(DeltaForm(request.POST))
    return gestures.done(request, tokens.change_loyalty(viewer.actor, fighter=fighter, **data))


@require_POST
def ability(request: HttpRequest, fighter_id: UUID) -> HttpResponse:
    viewer, fighter = access.fighter(request, fighter_id)
    data = gestures.cleaned(AbilityForm(request.POST))
    entry = tokens.use_ability(viewer.actor, fighter=fighter, slot=data["slot"], x=data["x"] or 0)
    return gestures.done(request, entry)


@require_POST
def token(request: HttpRequest, fighter_id: UUID) -> HttpResponse:
    viewer, fighter = access.fighter(request, fighter_id)
    return gestures.done(request, tokens.move_token(viewer.actor, fighter=fighter, place=place(request)))
