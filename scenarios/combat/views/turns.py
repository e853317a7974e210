from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from scenarios.combat import access
from scenarios.combat.actions import turns
from scenarios.play.views.parameters import one_field
from tables import gestures
from tables.fields import NumberField


@require_POST
def skip(request: HttpRequest, fighter_id: UUID) -> HttpResponse:
    viewer, fighter = access.fighter(request, fighter_id)
    return gestures.done(request, turns.serve_skip(viewer.actor, fight=fighter.fight, fighter=fighter))


@require_POST
def next_turn(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.fight_for_participant(request, fight_id)
    played = one_field(request.POST, "played", NumberField())
    return gestures.done(request, turns.next_turn(viewer.actor, fight=fight, played=played))


@require_POST
def stop_counting(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.fight_for_participant(request, fight_id)
    return gestures.done(request, turns.stop_counting(viewer.actor, fight=fight))


@require_POST
def enemy_skip(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.fight_for_mj(request, fight_id)
    return gestures.done(request, turns.serve_skip(viewer.actor, fight=fight))
