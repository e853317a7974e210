"""Gestures on the fight as a whole, and on the cards that it follows."""

from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from cards import intake
from scenarios.combat import access
from scenarios.combat.actions import pieces
from scenarios.combat.forms import DeltaForm, DeployForm
from scenarios.combat.models import Place
from scenarios.play.views.parameters import one_field
from tables import gestures


@require_POST
def enemy_life(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.fight_for_participant(request, fight_id)
    data = gestures.cleaned(DeltaForm(request.POST))
    return gestures.done(request, pieces.change_enemy_life(viewer.actor, fight=fight, **data))


@gestures.page_and_form
def deploy(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.fight_for_mj(request, fight_id)
    if request.method != "POST":
        return viewer.render("scenarios/combat/deploy.html", {"form": DeployForm()})
    data = gestures.cleaned(DeployForm(request.POST))
    picks = intake.resolve(data["cards"], intake.scope_at(viewer.seat))
    entry = pieces.deploy(viewer.actor, fight=fight, picks=picks, role=data["role"], turns=data["turns"] or 0)
    return gestures.done(request, entry)


@require_POST
def piece_counters(request: HttpRequest, piece_id: UUID) -> HttpResponse:
    viewer, piece = access.piece(request, piece_id)
    data = gestures.cleaned(DeltaForm(request.POST))
    return gestures.done(request, pieces.change_counters(viewer.actor, piece=piece, **data))


def place(request: HttpRequest) -> str:
    choices = [(where.value, where.label) for where in (Place.IN_PLAY, Place.GONE)]
    return str(one_field(request.POST, "place", forms.ChoiceField(choices=choices)))


@require_POST
def piece_place(request: HttpRequest, piece_id: UUID) -> HttpResponse:
    viewer, piece = access.piece(request, piece_id)
    return gestures.done(request, pieces.move(viewer.actor, piece=piece, place=place(request)))
