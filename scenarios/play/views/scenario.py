from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.views.gestures import one_action
from characters.models import Copy
from characters.queries import figures
from rulebook.terms import BardaState, Zone
from scenarios.play.actions import scenario as scenario_actions
from scenarios.play.forms.fields import RowField
from scenarios.play.forms.scenario import ReseatForm, StartForm
from scenarios.play.queries import presence
from scenarios.play.views.parameters import one_field
from scenarios.prep import access as prep
from scenarios.prep.models import Scenario
from tables import gestures


def start(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    viewer, scenario = prep.scenario(request, scenario_id)
    if scenario.state != Scenario.State.DRAFT:
        return redirect("play:screen", scenario.campaign_id)
    form = StartForm(viewer.campaign)
    decks = figures.deck_statuses(form.characters, viewer.rules)
    rows = [
        {
            "who": character,
            "seat": form[f"seat-{character.pk}"],
            "has_deck": any(status.playable for status in decks[character.pk]),
            "has_cards": any(status.legality.size for status in decks[character.pk]),
        }
        for character in form.characters
    ]
    away = Copy.objects.filter(holder__in=decks, zone=Zone.BARDA).exclude(barda_state=BardaState.PRESENT)
    context = {
        "scenario": scenario,
        "form": form,
        "rows": rows,
        "other": presence.under_way(viewer.campaign),
        "away": away.select_related("holder", "printing__card"),
    }
    return viewer.render("scenarios/play/start.html", context)


@require_POST
def begin(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    viewer, scenario = prep.scenario(request, scenario_id)
    data = gestures.cleaned(StartForm(viewer.campaign, request.POST))
    entry = scenario_actions.start(viewer.actor, scenario=scenario, **data)
    return gestures.done(request, entry, go=reverse("play:screen", args=[scenario.campaign_id]))


@require_POST
def pause(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    viewer, scenario = prep.scenario(request, scenario_id)
    paused = request.POST.get("paused") == "1"
    return gestures.done(request, scenario_actions.pause(viewer.actor, scenario=scenario, paused=paused))


def seating(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    viewer, scenario = prep.scenario(request, scenario_id)
    if not scenario.under_way:
        return redirect("play:screen", scenario.campaign_id)
    form = ReseatForm(viewer.campaign)
    context = {
        "scenario": scenario,
        "rows": [
            (member, form[f"seat-{member.character.pk}"]) for member in form.party if member.participant
        ],
        "absent": [member.character for member in form.party if not member.participant],
    }
    return viewer.render("scenarios/play/seating.html", context)


@require_POST
def join(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    viewer, scenario = prep.scenario(request, scenario_id)
    party = [member.character for member in presence.members(viewer.campaign)]
    character = one_field(request.POST, "character", RowField(party))
    return gestures.done(request, scenario_actions.join(viewer.actor, scenario=scenario, character=character))


reseat = one_action(
    prep.scenario,
    scenario_actions.reseat,
    "scenario",
    lambda viewer, _, data: ReseatForm(viewer.campaign, data),
)
