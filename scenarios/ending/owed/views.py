from itertools import groupby
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns import access as campaigns
from campaigns.views.gestures import one_action
from cards import intake
from scenarios.ending import access
from scenarios.ending.owed import actions, forms
from scenarios.ending.owed.queries import debts as debt_queries
from scenarios.ending.owed.queries import proposals
from shops.proposals.queries.pool import Source, default_source
from tables import gestures

LOST = "lost"


def owed(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.mj(request, campaign_id)
    debts = debt_queries.outstanding(viewer.campaign).order_by(
        "character__created_at", "character", "created_at"
    )
    groups = [(character, list(own)) for character, own in groupby(debts, lambda debt: debt.character)]
    return viewer.render("scenarios/ending/owed/list.html", {"groups": groups})


def debt(request: HttpRequest, debt_id: UUID) -> HttpResponse:
    viewer, found = access.debt(request, debt_id)
    if not found.left:
        return redirect("ending:owed", viewer.campaign.pk)
    source, draw = request.GET.get("source", ""), request.GET.get("tirage", "")
    usual = default_source(viewer.campaign.mj_id)
    if source not in (*Source, LOST):
        source = usual
    # The box comes first in its own tab, so there is no call for another with the box alone.
    tabs = [(one.value, one.label) for one in dict.fromkeys([usual, Source.CATALOGUE])]
    seed = int(draw) if draw.isdecimal() and len(draw) < 7 else 0
    swapped = request.GET.getlist("remplacer")
    drawn = [] if source == LOST else proposals.by_line(found, viewer.campaign.mj, source, seed, swapped)
    context = {
        "debt": found,
        "sources": [*tabs, (LOST, "Perdues")],
        "source": source,
        "draw": str(seed),
        "next_draw": seed + 1,
        "lost": proposals.lost(found) if source == LOST else [],
        "proposed": forms.as_values(drawn),
    }
    return viewer.render("scenarios/ending/owed/debt.html", context)


@require_POST
def deliver(request: HttpRequest, debt_id: UUID) -> HttpResponse:
    viewer, found = access.debt(request, debt_id)
    if replayed := viewer.actor.replayed():
        return gestures.done(request, replayed)
    data = gestures.cleaned(forms.DeliveryForm(found, request.POST))
    picks = intake.resolve([*data["proposed"], *data["cards"]], intake.scope_at(viewer.seat))
    entry = actions.deliver(viewer.actor, debt=found, picks=picks, recovered=list(data["recovered"]))
    return gestures.done(request, entry)


waive = one_action(access.debt, actions.waive, "debt")
