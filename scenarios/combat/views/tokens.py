from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.views.gestures import one_action
from scenarios.combat import access
from scenarios.combat.actions import tokens
from scenarios.combat.forms import AbilityForm, DeltaForm, PlaceForm
from tables import gestures


@require_POST
def ability(request: HttpRequest, fighter_id: UUID) -> HttpResponse:
    viewer, fighter = access.fighter(request, fighter_id)
    data = gestures.cleaned(AbilityForm(request.POST))
    entry = tokens.use_ability(viewer.actor, fighter=fighter, slot=data["slot"], x=data["x"] or 0)
    return gestures.done(request, entry)


loyalty = one_action(access.fighter, tokens.change_loyalty, "fighter", DeltaForm)
token = one_action(access.fighter, tokens.move_token, "fighter", PlaceForm)
