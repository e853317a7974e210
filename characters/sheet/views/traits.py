"""The panels that change a sheet: a GET shows the form and a POST applies it."""

from dataclasses import dataclass
from typing import cast
from uuid import UUID

from django.http import HttpRequest, HttpResponse

from campaigns.access import Viewer
from characters import access
from characters.models import Character, Condition, Contact, Skill, Title
from characters.sheet import forms
from characters.sheet.actions import traits
from tables import gestures
from world import access as world


@dataclass(frozen=True)
class _List:
    heading: str
    model: type[traits.Trait]
    form: type[forms.SheetForm]


def conditions(request: HttpRequest, character_id: UUID) -> HttpResponse:
    return _edit(*access.for_mj(request, character_id), _List("État", Condition, forms.ConditionForm))


def titles(request: HttpRequest, character_id: UUID) -> HttpResponse:
    return _edit(*access.for_mj(request, character_id), _List("Titre", Title, forms.TitleForm))


def skill(request: HttpRequest, character_id: UUID) -> HttpResponse:
    return _edit(*access.for_owner(request, character_id), _List("Compétence", Skill, forms.SkillForm))


def contacts(request: HttpRequest, character_id: UUID) -> HttpResponse:
    return _edit(*access.for_owner(request, character_id), _List("Contact", Contact, forms.ContactForm))


def _edit(viewer: Viewer, character: Character, kind: _List) -> HttpResponse:
    """Add a row, or change or remove the one that `?ligne=` names."""
    request, trait = viewer.request, None
    if "ligne" in request.GET:
        rows = kind.model.objects.filter(character=character)
        trait = cast("traits.Trait", access.row(rows, request.GET["ligne"]))
    if request.method != "POST":
        form = kind.form(None, character, vars(trait) if trait else None)
        context = {
            "heading": f"{kind.heading} · {character.name}",
            "form": form,
            "removable": bool(trait),
            "entry_url": _entry_url(viewer, trait),
        }
        return viewer.render("characters/sheet/form.html", context)
    if trait and "remove" in request.POST:
        return gestures.done(request, traits.remove(viewer.actor, trait=trait))
    fields = gestures.cleaned(kind.form(request.POST, character))
    if trait:
        return gestures.done(request, traits.change(viewer.actor, trait=trait, fields=fields))
    return gestures.done(
        request, traits.add(viewer.actor, character=character, model=kind.model, fields=fields)
    )


def _entry_url(viewer: Viewer, trait: traits.Trait | None) -> str:
    """Of the PNJ that a contact stands for, while this viewer knows them."""
    if not isinstance(trait, Contact) or not trait.entry_id:
        return ""
    entry = world.with_parts(viewer.seat).filter(pk=trait.entry_id).select_related("merged_into").first()
    return entry.whole.url if entry else ""
