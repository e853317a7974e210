from uuid import UUID

from django.forms import BooleanField
from django.http import HttpRequest, HttpResponse

from campaigns.views.gestures import one_action
from characters import access
from characters.sheet import forms
from characters.sheet.actions import values as value_actions
from tables import gestures


def give(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.for_mj(request, character_id)
    if request.method != "POST":
        context = {"name": character.name, "form": forms.GiftForm(None, character)}
        return viewer.render("characters/sheet/give.html", context)
    data = gestures.cleaned(forms.GiftForm(request.POST, character))
    given = {name: value for name, value in data.items() if value}
    return gestures.done(request, value_actions.give(viewer.actor, character=character, **given))


def values(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.for_mj(request, character_id)
    if request.method != "POST":
        fields = list(forms.ValuesForm(None, character))
        split = len(value_actions.COUNTERS)
        context = {"who": character, "counters": fields[:split], "upgrades": fields[split:]}
        return viewer.render("characters/sheet/values.html", context)
    form = forms.ValuesForm(request.POST, character)
    changed = {name: value for name, value in gestures.cleaned(form).items() if name in form.changed_data}
    return gestures.done(request, value_actions.set_values(viewer.actor, character=character, values=changed))


def reputation(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.for_mj(request, character_id)
    if request.method != "POST":
        held = character.reputations.filter(plane=request.GET.get("plan", "")).first()
        initial = {"plane": request.GET.get("plan", ""), "points": held.points if held else 1}
        context = {
            "heading": f"Réputation · {character.name}",
            "form": forms.ReputationForm(None, character, initial),
        }
        return viewer.render("characters/sheet/form.html", context)
    data = gestures.cleaned(forms.ReputationForm(request.POST, character))
    return gestures.done(request, value_actions.set_reputation(viewer.actor, character=character, **data))


show_mission = one_action(
    access.for_mj, value_actions.show_mission, "character", shown=BooleanField(required=False)
)
