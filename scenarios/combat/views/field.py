"""Gestures on the fight as a whole, and on the cards that it follows."""

from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods, require_POST

from cards import intake
from characters import access as characters
from scenarios.combat import access
from scenarios.combat.actions import finishing, pieces, starting, turns
from scenarios.combat.forms import AdjustForm, DeltaForm, DeployForm
from scenarios.combat.models import Fight, Place
from scenarios.play.forms.base import RowField
from scenarios.play.views.shortcuts import one_field
from tables import gestures
from tables.fields import NumberField


@require_POST
def enemy_life(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.attended_fight(request, fight_id)
    data = gestures.cleaned(DeltaForm(request.POST))
    return gestures.done(request, pieces.change_enemy_life(viewer.actor, fight=fight, **data))


@require_POST
def next_turn(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.attended_fight(request, fight_id)
    played = one_field(request.POST, "played", NumberField())
    return gestures.done(request, turns.next_turn(viewer.actor, fight=fight, played=played))


@require_POST
def stop_counting(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.attended_fight(request, fight_id)
    return gestures.done(request, turns.stop_counting(viewer.actor, fight=fight))


@require_POST
def enemy_skip(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.led_fight(request, fight_id)
    return gestures.done(request, turns.serve_skip(viewer.actor, fight=fight))


@require_http_methods(["GET", "HEAD", "POST"])
def adjust(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.led_fight(request, fight_id)
    if request.method != "POST":
        return viewer.render("combat/adjust.html", {"form": AdjustForm(fight)})
    data = gestures.cleaned(AdjustForm(fight, request.POST))
    return gestures.done(request, starting.adjust(viewer.actor, fight=fight, **data))


@require_http_methods(["GET", "HEAD", "POST"])
def deploy(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.led_fight(request, fight_id)
    if request.method != "POST":
        return viewer.render("combat/deploy.html", {"form": DeployForm()})
    data = gestures.cleaned(DeployForm(request.POST))
    picks = intake.resolve(data["cards"], intake.scope_at(viewer.seat))
    entry = pieces.deploy(viewer.actor, fight=fight, picks=picks, role=data["role"], turns=data["turns"] or 0)
    return gestures.done(request, entry)


@require_POST
def arrive(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.led_fight(request, fight_id)
    character = one_field(request.POST, "character", RowField(list(characters.party(viewer))))
    return gestures.done(request, starting.arrive(viewer.actor, fight=fight, character=character))


@require_POST
def finish(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.led_fight(request, fight_id)
    endings = [choice for choice in Fight.Outcome.choices if choice[0] != Fight.Outcome.DECLINED]
    outcome = one_field(request.POST, "outcome", forms.ChoiceField(choices=endings))
    entry = finishing.finish(viewer.actor, fight=fight, outcome=outcome, pay="pay" in request.POST)
    return gestures.done(request, entry)


@require_POST
def award(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.attended_fight(request, fight_id)
    side = one_field(request.POST, "side", NumberField(required=False))
    return gestures.done(request, finishing.award(viewer.actor, fight=fight, side=side))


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
