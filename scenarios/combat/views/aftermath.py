"""Losses and loot."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from cards import intake
from cards.picks import Pick
from characters import access as characters
from characters import impact
from rulebook import combat
from scenarios.combat import access, queries, settlement
from scenarios.combat.actions import loot, losses, pieces
from scenarios.combat.forms import CedeForm, CopiesForm, CountForm, IdsField, LootForm
from scenarios.combat.models import Piece
from scenarios.play.forms.base import RowField
from scenarios.play.views.shortcuts import one_field
from tables import gestures


def settle(request: HttpRequest, fighter_id: UUID) -> HttpResponse:
    """One fighter's steps in a panel, where the MJ finishes for them."""
    viewer, fighter = access.fighter(request, fighter_id)
    if not (fighter.fight.outcome and fighter.took_part):
        return redirect("combat:fight", fighter.fight_id)
    found = settlement.of(viewer, fighter, queries.roster(fighter.fight))
    return viewer.render("combat/settle.html", {"settlement": found, "brackets": combat.LOSSES})


@require_POST
def count(request: HttpRequest, fighter_id: UUID) -> HttpResponse:
    viewer, fighter = access.fighter(request, fighter_id)
    data = gestures.cleaned(CountForm(fighter, request.POST))
    entry = losses.count(viewer.actor, fighter=fighter, **data)
    if not fighter.settled:
        # With cards to tick, the next step is the answer: a toast would hide its button.
        return gestures.done(request)
    return gestures.done(request, entry, message="Aucune carte à rendre.")


def preview(request: HttpRequest, fighter_id: UUID) -> HttpResponse:
    viewer, fighter = access.fighter(request, fighter_id)
    form = CopiesForm(request.GET)
    ids = form.cleaned_data["copies"] if form.is_valid() else []
    ticked = list(fighter.character.copies.filter(pk__in=ids).select_related("printing__card"))
    context = {
        "ticked": len(ticked),
        "owed": queries.cards_owed(fighter),
        "effects": impact.of_losing(fighter.character, ticked, viewer.rules),
    }
    return viewer.render("combat/parts/preview.html", context)


@require_POST
def give_back(request: HttpRequest, fighter_id: UUID) -> HttpResponse:
    viewer, fighter = access.fighter(request, fighter_id)
    ids = gestures.cleaned(CopiesForm(request.POST))["copies"]
    copies = characters.copies(fighter.character, ids)
    return gestures.done(request, losses.give_back(viewer.actor, fighter=fighter, copies=copies))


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
def take_nothing(request: HttpRequest, fighter_id: UUID) -> HttpResponse:
    viewer, fighter = access.fighter(request, fighter_id)
    return gestures.done(request, loot.take_nothing(viewer.actor, fighter=fighter))


@require_POST
def cede(request: HttpRequest, fighter_id: UUID) -> HttpResponse:
    viewer, fighter = access.fighter(request, fighter_id)
    data = gestures.cleaned(CedeForm(fighter.fight, request.POST))
    (copy,) = characters.copies(fighter.character, [data["copy"]])
    return gestures.done(request, loot.cede(viewer.actor, loser=fighter, winner=data["winner"], copy=copy))


@require_POST
def lay_out(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.led_fight(request, fight_id)
    ids = one_field(request.POST, "rows", IdsField(required=False))
    picks = [Pick(row.printing, row.quantity) for row in settlement.hidden_deck(fight) if row.pk in ids]
    return gestures.done(
        request, pieces.deploy(viewer.actor, fight=fight, picks=picks, role=Piece.Role.SPOIL)
    )


@require_POST
def close(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, fight = access.led_fight(request, fight_id)
    return gestures.done(request, losses.close(viewer.actor, fight=fight))
