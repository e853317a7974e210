from uuid import UUID

from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.views.gestures import one_action
from scenarios.ending import access
from scenarios.ending.interlude.actions import occupations
from scenarios.ending.interlude.forms.occupations import BeginForm, Means, PursueForm
from scenarios.ending.interlude.queries import occupations as occupation_queries
from scenarios.ending.interlude.queries import state
from scenarios.ending.interlude.queries.state import Step
from scenarios.ending.interlude.views import frame
from tables.errors import Refusal

STEP = Step.OCCUPATIONS


def choose(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, current = access.interlude(request, character_id)
    means = Means(current, is_mj=viewer.is_mj)
    begun = occupation_queries.under_way().filter(character=current.character)
    context = {
        "under_way": [(occupation, PursueForm(means, occupation)) for occupation in begun],
        "forms": [BeginForm(means, choice) for choice in means.choices()] if current.free_months else [],
    }
    return frame.render(viewer, current, STEP, context)


@require_POST
def begin(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, current = access.interlude(request, character_id)
    means = Means(current, is_mj=viewer.is_mj)
    choice = next((row for row in means.choices() if row.key == request.POST.get("choice")), None)
    if choice is None:
        raise Refusal("Cette occupation n’est plus proposée.")
    return frame.submit(viewer, current, STEP, occupations.begin, BeginForm(means, choice, request.POST))


@require_POST
def pursue(request: HttpRequest, occupation_id: UUID) -> HttpResponse:
    viewer, occupation = access.occupation(request, occupation_id)
    current = state.of(occupation.character)
    form = PursueForm(Means(current, is_mj=viewer.is_mj), occupation, request.POST)
    return frame.submit(viewer, current, STEP, occupations.pursue, form, occupation=occupation)


@require_POST
def rest(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, current = access.interlude(request, character_id)
    return frame.submit(viewer, current, STEP, occupations.rest, Form(request.POST))


give_up = one_action(access.occupation, occupations.give_up, "occupation")
