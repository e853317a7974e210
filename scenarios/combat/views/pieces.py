"""Gestures on the fight as a whole, and on the cards that it follows."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse

from campaigns.views.gestures import one_action
from cards import intake
from scenarios.combat import access
from scenarios.combat.actions import pieces
from scenarios.combat.forms import DeltaForm, DeployForm, PlaceForm
from tables import gestures


@gestures.page_and_form
def deploy(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.fight_for_mj(request, fight_id)
    if request.method != "POST":
        return viewer.render("scenarios/combat/deploy.html", {"form": DeployForm()})
    data = gestures.cleaned(DeployForm(request.POST))
    picks = intake.resolve(data["cards"], intake.scope_at(viewer.seat))
    entry = pieces.deploy(viewer.actor, fight=fight, picks=picks, role=data["role"], turns=data["turns"] or 0)
    return gestures.done(request, entry)


enemy_life = one_action(access.fight_for_participant, pieces.change_enemy_life, "fight", DeltaForm)
piece_counters = one_action(access.piece, pieces.change_counters, "piece", DeltaForm)
piece_place = one_action(access.piece, pieces.move, "piece", PlaceForm)
