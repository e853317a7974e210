from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from cards import intake
from scenarios.prep import access, forms, kinds
from scenarios.prep.actions import cards
from tables import gestures
from tables.errors import Invalid


@require_POST
def add(request: HttpRequest, item_id: UUID) -> HttpResponse:
    viewer, holder = access.card_holder(request, item_id)
    data = gestures.cleaned(forms.CardsForm(request.POST))
    if data["role"] not in kinds.roles_of(holder):
        raise Http404
    picks = intake.resolve(data["cards"], intake.scope_at(viewer.seat))
    if data["role"] in kinds.SINGLE_ROLES and sum(pick.quantity for pick in picks) > 1:
        raise Invalid({"cards": ["Choisis une seule carte pour ce rôle."]})
    cards.add(holder, data["role"], picks, batch=gestures.new_id(request))
    return gestures.done(request)


@require_POST
def adjust(request: HttpRequest, item_id: UUID) -> HttpResponse:
    _, holder = access.card_holder(request, item_id)
    data = gestures.cleaned(forms.CardSettingForm(request.POST))
    cards.adjust(holder, data["card"], quantity=data["quantity"], turns=data["turns"])
    return gestures.done(request)
