from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns import access
from characters.models import Condition, Until
from scenarios.play.actions import ongoing
from scenarios.play.models import PlayedCard
from tables import gestures
from tables.errors import Refusal
from tables.journal.acting import GONE


class _EndForm(forms.Form):
    row = forms.UUIDField()
    until = forms.ChoiceField(choices=Until.choices, required=False)
    now = forms.BooleanField(required=False)


@require_POST
def set_end(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = access.mj(request, campaign_id)
    data = gestures.cleaned(_EndForm(request.POST))
    own = {"pk": data["row"], "character__campaign": viewer.campaign}
    row = Condition.objects.filter(**own).first() or PlayedCard.objects.filter(**own).first()
    if not row:
        raise Refusal(GONE)
    return gestures.done(
        request, ongoing.set_end(viewer.actor, row=row, until="" if data["now"] else data["until"])
    )
