from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_POST

from rulebook import french
from scenarios.combat.queries.fights import live
from scenarios.ending.closing import actions
from scenarios.ending.closing.forms import ClosingForm
from scenarios.ending.closing.queries import preview
from scenarios.ending.interlude.queries import state
from scenarios.ending.interlude.queries.state import Step
from scenarios.prep import access as prep
from scenarios.prep.models import Scenario
from tables import gestures
from tables.errors import Refusal


def grid(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    viewer, scenario = prep.scenario(request, scenario_id)
    if not scenario.under_way:
        finished = scenario.state == Scenario.State.FINISHED
        return redirect("ending:progress" if finished else "play:screen", scenario.campaign_id)
    form = ClosingForm(viewer.campaign, scenario, request.GET, lenient=True)
    earlier = state.of_party(viewer.campaign, [member.character for member in form.party])
    lapsing = [row for row in earlier if row.pending(Step.HARVEST) or row.pending(Step.OCCUPATIONS)]
    links = (format_html('<a href="{}">{}</a>', row.resume_url, row.character.name) for row in lapsing)
    context = {
        "scenario": scenario,
        "form": form,
        "preview": preview.of(form, viewer.rules),
        "main_quests": [item for item in form.items if item.is_main],
        "fighting": french.listing(
            member.character.name for member in form.party if member.character.in_fight
        ),
        "fights": live(viewer.campaign.pk),
        "lapsing": mark_safe(french.listing(links)),
    }
    return viewer.render("scenarios/ending/closing/grid.html", context)


@require_POST
def confirm(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    viewer, scenario = prep.scenario(request, scenario_id)
    onward = reverse("ending:progress", args=[scenario.campaign_id])
    if replayed := viewer.actor.replayed():
        return gestures.done(request, replayed, message="Le scénario est terminé.", go=onward)
    if not scenario.under_way:
        raise Refusal("Ce scénario n’est pas en cours.")
    data = gestures.cleaned(ClosingForm(viewer.campaign, scenario, request.POST))
    entry = actions.close(viewer.actor, scenario=scenario, **data)
    return gestures.done(request, entry, message="Le scénario est terminé.", go=onward)
