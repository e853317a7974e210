from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns import access as campaigns
from campaigns.views.gestures import one_action
from cards import intake
from characters import access as characters
from scenarios.ending import access
from scenarios.ending.interlude.actions import mj, occupations, xp
from scenarios.ending.interlude.forms.mj import AnswerForm, DemandForm, PastimeForm
from scenarios.ending.interlude.queries import occupations as occupation_queries
from scenarios.ending.interlude.queries import petitions, state
from scenarios.ending.models import Petition
from scenarios.ending.owed.queries.debts import outstanding
from tables import gestures


def progress(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    """Everyone's for the MJ; a player is led to their own."""
    viewer = campaigns.member(request, campaign_id)
    if not viewer.is_mj:
        own = characters.own_character(viewer)
        return redirect("ending:interlude", own.pk) if own else redirect("characters:mine", campaign_id)
    party = list(characters.party(viewer))
    states = state.of_party(viewer.campaign, party)
    begun = list(occupation_queries.under_way().filter(character__in=party))
    context = {
        "rows": [(row, [o for o in begun if o.character_id == row.character.pk]) for row in states],
        "latest": next((row for row in states if row.interlude), None),
        "petitions": petitions.waiting(viewer.campaign),
        "cards_owed": sum(debt.left for debt in outstanding(viewer.campaign)),
        "pastimes": viewer.campaign.pastimes.all(),
        "form": PastimeForm(auto_id="pastime-%s"),
    }
    return viewer.render("scenarios/ending/interlude/mj/progress.html", context)


def petition(request: HttpRequest, petition_id: UUID) -> HttpResponse:
    viewer, found = access.petition(request, petition_id)
    return viewer.render(
        "scenarios/ending/interlude/mj/petition.html",
        {"petition": found, "form": AnswerForm(auto_id="answer-%s")},
    )


@require_POST
def answer(request: HttpRequest, petition_id: UUID) -> HttpResponse:
    viewer, found = access.petition(request, petition_id)
    data = gestures.cleaned(AnswerForm(request.POST))
    if found.kind == Petition.Kind.CAREER:
        entry = xp.rule_on_career(
            viewer.actor, petition=found, accepted=data["accepted"], answer=data["text"]
        )
    else:
        picks = intake.resolve(data["cards"], intake.scope_at(viewer.seat))
        entry = mj.answer(viewer.actor, petition=found, text=data["text"], picks=picks)
    return gestures.done(request, entry)


def terms(request: HttpRequest, occupation_id: UUID) -> HttpResponse:
    viewer, found = access.occupation_for_mj(request, occupation_id)
    form = DemandForm(initial={"needed": found.needed, "card_asked": found.card_asked}, auto_id="demand-%s")
    return viewer.render("scenarios/ending/interlude/mj/terms.html", {"occupation": found, "form": form})


remove_pastime = one_action(access.pastime, mj.remove_pastime, "pastime")
demand = one_action(access.occupation_for_mj, occupations.demand, "occupation", DemandForm)
add_pastime = one_action(campaigns.for_mj, mj.add_pastime, "campaign", PastimeForm)
