"""The panels that change a sheet: a GET shows the form and a POST applies it."""

from dataclasses import dataclass
from typing import cast
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.access import Viewer
from characters import access
from characters.models import Character, Condition, Contact, Skill, Title
from characters.sheet import adjusting, forms, traits
from tables import gestures


@dataclass(frozen=True)
class _List:
    heading: str
    model: type[traits.Trait]
    form: type[forms.SheetForm]


def give(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.led(request, character_id)
    if request.method != "POST":
        context = {"name": character.name, "form": forms.GiftForm(None, character)}
        return viewer.render("characters/sheet/give.html", context)
    data = gestures.cleaned(forms.GiftForm(request.POST, character))
    given = {name: value for name, value in data.items() if value}
    return gestures.done(request, adjusting.give(viewer.actor, character=character, **given))


def values(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.led(request, character_id)
    if request.method != "POST":
        fields = list(forms.ValuesForm(None, character))
        split = len(adjusting.COUNTERS)
        context = {"who": character, "counters": fields[:split], "upgrades": fields[split:]}
        return viewer.render("characters/sheet/values.html", context)
    form = forms.ValuesForm(request.POST, character)
    changed = {name: value for name, value in gestures.cleaned(form).items() if name in form.changed_data}
    return gestures.done(request, adjusting.set_values(viewer.actor, character=character, values=changed))


def reputation(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.led(request, character_id)
    if request.method != "POST":
        held = character.reputations.filter(plane=request.GET.get("plan", "")).first()
        initial = {"plane": request.GET.get("plan", ""), "points": held.points if held else 1}
        context = {
            "heading": f"Réputation · {character.name}",
            "form": forms.ReputationForm(None, character, initial),
        }
        return viewer.render("characters/sheet/form.html", context)
    data = gestures.cleaned(forms.ReputationForm(request.POST, character))
    return gestures.done(request, adjusting.set_reputation(viewer.actor, character=character, **data))


@require_POST
def show_mission(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.led(request, character_id)
    shown = "shown" in request.POST
    return gestures.done(request, adjusting.show_mission(viewer.actor, character=character, shown=shown))


def conditions(request: HttpRequest, character_id: UUID) -> HttpResponse:
    return _edit(*access.led(request, character_id), _List("État", Condition, forms.ConditionForm))


def titles(request: HttpRequest, character_id: UUID) -> HttpResponse:
    return _edit(*access.led(request, character_id), _List("Titre", Title, forms.TitleForm))


def skill(request: HttpRequest, character_id: UUID) -> HttpResponse:
    return _edit(*access.run(request, character_id), _List("Compétence", Skill, forms.SkillForm))


def contacts(request: HttpRequest, character_id: UUID) -> HttpResponse:
    return _edit(*access.run(request, character_id), _List("Contact", Contact, forms.ContactForm))


def _edit(viewer: Viewer, character: Character, kind: _List) -> HttpResponse:
    """Add a row, or change or remove the one that `?ligne=` names."""
    request, trait = viewer.request, None
    if "ligne" in request.GET:
        rows = kind.model.objects.filter(character=character)
        trait = cast("traits.Trait", access.row(rows, request.GET["ligne"]))
    if request.method != "POST":
        form = kind.form(None, character, vars(trait) if trait else None)
        context = {"heading": f"{kind.heading} · {character.name}", "form": form, "removable": bool(trait)}
        return viewer.render("characters/sheet/form.html", context)
    if trait and "remove" in request.POST:
        return gestures.done(request, traits.remove(viewer.actor, trait=trait))
    fields = gestures.cleaned(kind.form(request.POST, character))
    if trait:
        return gestures.done(request, traits.change(viewer.actor, trait=trait, fields=fields))
    return gestures.done(
        request, traits.add(viewer.actor, character=character, model=kind.model, fields=fields)
    )
