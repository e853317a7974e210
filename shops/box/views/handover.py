from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaigns import access as campaigns
from shops import access
from shops.box.actions import handover as hands
from shops.box.forms import BacklogForm
from shops.box.queries import handover as handover_queries
from tables import gestures


@gestures.page_and_form
def handover(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.mj(request, campaign_id)
    campaign, last_tick = viewer.campaign, f"handover:{campaign_id}"
    if request.method != "POST":
        since = handover_queries.listed_since(campaign)
        context = {
            "evenings": handover_queries.evenings(campaign, since),
            "since": since,
            "backlog": since and handover_queries.backlog(campaign, since).count(),
            "can_revert": last_tick in request.session,
        }
        return viewer.render("shops/box/handover.html", context)
    if "revert" in request.POST:
        hands.revert(campaign, request.session.pop(last_tick, {}))
        return gestures.done(request, message="Dernière coche retirée.")
    if "before" in request.POST:
        old = handover_queries.backlog(campaign, **gestures.cleaned(BacklogForm(request.POST)))
        hands.settle(campaign, list(old.values_list("pk", flat=True)))
        return gestures.done(request, message="Les cartes plus anciennes sont cochées.")
    named = request.POST.get("to")
    character = get_object_or_404(campaign.characters, pk=access.identifier(named)) if named else None
    ids = [access.identifier(text) for text in request.POST.get("copies", "").split()]
    before = hands.settle(campaign, ids) if "all" in request.POST else hands.record(campaign, ids, character)
    if before:
        request.session[last_tick] = before
    return gestures.done(request)
