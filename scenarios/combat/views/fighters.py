"""One fighter's gestures, made by their player or the MJ."""

from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.views.gestures import one_action
from characters import access as characters
from scenarios.combat import access
from scenarios.combat.actions import fighters
from scenarios.combat.forms import DeckForm, LifeForm
from scenarios.play.forms.fields import RowField
from scenarios.play.views.parameters import one_field
from tables import gestures
from tables.errors import Refusal

_MOVES = {
    "watch": fighters.watch,
    "withdraw": fighters.withdraw,
    "flee": fighters.flee,
    "concede": fighters.concede,
    "planeswalk": fighters.planeswalk,
}


@require_POST
def leave(request: HttpRequest, fighter_id: UUID) -> HttpResponse:
    viewer, fighter = access.fighter(request, fighter_id)
    move = one_field(request.POST, "move", forms.ChoiceField(choices=[(name, name) for name in _MOVES]))
    return gestures.done(request, _MOVES[move](viewer.actor, fighter=fighter))


@require_POST
def join(request: HttpRequest, fighter_id: UUID) -> HttpResponse:
    viewer, fighter = access.fighter(request, fighter_id)
    data = gestures.cleaned(DeckForm(fighter, request.POST))
    entry = fighters.join(viewer.actor, fighter=fighter, from_start="from_start" in request.POST, **data)
    return gestures.done(request, entry)


@require_POST
def carry(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.fight_for_participant(request, fight_id)
    fighter = one_field(request.POST, "fighter", RowField(list(fight.fighters.all()), naming="position"))
    carrier = one_field(request.POST, "carrier", RowField(list(characters.party(viewer)), required=False))
    if carrier and not characters.runs(viewer, carrier):
        raise Refusal("Tu ne peux faire porter quelqu’un que par ton personnage.")
    return gestures.done(request, fighters.carry(viewer.actor, fighter=fighter, carrier=carrier))


life = one_action(access.fighter, fighters.set_life, "fighter", LifeForm)
deck = one_action(
    access.fighter, fighters.switch_deck, "fighter", lambda _, row, data: DeckForm(row, data, required=True)
)
