from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.views.gestures import one_action
from cards import intake
from cards.picks import Pick
from characters import access as characters
from scenarios.combat import access
from scenarios.combat.actions import loot, pieces
from scenarios.combat.forms import CedeForm, IdsField, LootForm
from scenarios.combat.models import Piece
from scenarios.combat.queries import settlement
from scenarios.play.forms.fields import RowField
from scenarios.play.views.parameters import one_field
from tables import gestures


@require_POST
def take(request: HttpRequest, fighter_id: UUID) -> HttpResponse:
    viewer, fighter = access.fighter(request, fighter_id)
    if "printing" in request.POST:
        offered = RowField(settlement.spoils(viewer, fighter.fight), naming="pk")
        offered.error_messages["invalid_choice"] = "Cette carte n’est plus à prendre."
        printing = one_field(request.POST, "printing", offered)
    else:
        choices = gestures.cleaned(LootForm(request.POST))["cards"]
        printing = intake.resolve(choices, intake.scope_at(viewer.seat))[0].printing
    return gestures.done(request, loot.take(viewer.actor, fighter=fighter, printing=printing))


@require_POST
def cede(request: HttpRequest, fighter_id: UUID) -> HttpResponse:
    viewer, fighter = access.fighter(request, fighter_id)
    data = gestures.cleaned(CedeForm(fighter.fight, request.POST))
    (copy,) = characters.copies(fighter.character, [data["copy"]])
    return gestures.done(request, loot.cede(viewer.actor, loser=fighter, winner=data["winner"], copy=copy))


@require_POST
def lay_out(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.fight_for_mj(request, fight_id)
    ids = one_field(request.POST, "rows", IdsField(required=False))
    picks = [Pick(row.printing, row.quantity) for row in settlement.hidden_deck(fight) if row.pk in ids]
    return gestures.done(
        request, pieces.deploy(viewer.actor, fight=fight, picks=picks, role=Piece.Role.SPOIL)
    )


take_nothing = one_action(access.fighter, loot.take_nothing, "fighter")
