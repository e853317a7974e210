from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.views.gestures import one_action
from scenarios.combat import access
from scenarios.combat.actions import turns
from tables import gestures
from tables.fields import NumberField


@require_POST
def skip(request: HttpRequest, fighter_id: UUID) -> HttpResponse:
    viewer, fighter = access.fighter(request, fighter_id)
    return gestures.done(request, turns.serve_skip(viewer.actor, fight=fighter.fight, fighter=fighter))


stop_counting = one_action(access.fight_for_participant, turns.stop_counting, "fight")
enemy_skip = one_action(access.fight_for_mj, turns.serve_skip, "fight")
next_turn = one_action(access.fight_for_participant, turns.next_turn, "fight", played=NumberField())
