"""Counting losses, and giving cards back."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.views.gestures import one_action
from characters import access as characters
from characters.queries import impact
from rulebook import combat
from scenarios.combat import access
from scenarios.combat.actions import losses
from scenarios.combat.forms import CopiesForm, CountForm
from scenarios.combat.queries import fights, settlement
from tables import gestures


def settle(request: HttpRequest, fighter_id: UUID) -> HttpResponse:
    """One fighter's steps in a panel, where the MJ finishes for them."""
    viewer, fighter = access.fighter(request, fighter_id)
    if not (fighter.fight.outcome and fighter.took_part):
        return redirect("combat:fight", fighter.fight_id)
    found = settlement.of(viewer, fighter, fights.roster(fighter.fight))
    return viewer.render("scenarios/combat/settle.html", {"settlement": found, "brackets": combat.LOSSES})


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
        "owed": fights.cards_owed(fighter),
        "effects": impact.of_losing(fighter.character, ticked, viewer.rules, to_mj=viewer.is_mj),
    }
    return viewer.render("scenarios/combat/parts/preview.html", context)


@require_POST
def give_back(request: HttpRequest, fighter_id: UUID) -> HttpResponse:
    viewer, fighter = access.fighter(request, fighter_id)
    ids = gestures.cleaned(CopiesForm(request.POST))["copies"]
    copies = characters.copies(fighter.character, ids)
    return gestures.done(request, losses.give_back(viewer.actor, fighter=fighter, copies=copies))


close = one_action(access.fight_for_mj, losses.close, "fight")
