"""One view per step: a GET shows it and a POST saves it."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns import access as campaigns
from characters import access, audiences
from characters import forms as character_forms
from characters.creation import forms
from characters.creation.actions import draft
from characters.creation.queries import boons, checklist, steps
from characters.creation.views import frame
from characters.models import Character
from characters.sheet.queries import sheet
from rulebook import creation
from tables import gestures, prose
from tables.audience import EVERYONE, MJ_ONLY
from tables.errors import Gone

_LISTS = {"races": forms.RACES, "classes": forms.CLASSES}


def create(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.member(request, campaign_id)
    begun = None if viewer.is_mj else access.own_character(viewer)
    if begun and begun.is_draft:  # Back from the second step.
        if request.method == "POST":
            return _save_identity(viewer, begun)
        return redirect("characters:identity", begun.pk)
    form = forms.IdentityForm(request.POST if request.method == "POST" else None)
    if viewer.is_mj:
        form.fields["seat"] = character_forms.SeatField(viewer.campaign)
    if request.method != "POST":
        context = {"form": form, "step": steps.IDENTITY, "total": len(steps.STEPS), **_LISTS}
        return viewer.render("characters/creation/create.html", context)
    identity = gestures.cleaned(form)
    seat = identity.pop("seat", viewer.seat)
    entry = draft.begin(viewer.actor, campaign=viewer.campaign, seat=seat, identity=identity)
    assert entry
    return gestures.done(request, go=reverse("characters:origins", args=[entry.data["character"]]))


def identity(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.for_owner(request, character_id)
    if request.method != "POST":
        return frame.page(
            viewer, character, steps.IDENTITY, {"form": forms.IdentityForm.of(character), **_LISTS}
        )
    return _save_identity(viewer, character)


def _save_identity(viewer: campaigns.Viewer, character: Character) -> HttpResponse:
    data = gestures.cleaned(forms.IdentityForm(viewer.request.POST))
    entry = draft.set_identity(viewer.actor, character=character, identity=data)
    return frame.done(viewer, character, steps.IDENTITY, entry)


def origins(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.for_owner(request, character_id)
    if request.method != "POST":
        return frame.page(viewer, character, steps.ORIGINS, {"form": forms.OriginsForm(None, character)})
    data = gestures.cleaned(forms.OriginsForm(request.POST, character))
    entry = draft.set_origins(viewer.actor, character=character, origins=data)
    return frame.done(viewer, character, steps.ORIGINS, entry)


def points(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.for_owner(request, character_id)
    if request.method != "POST":
        form = forms.PointsForm(None, character)
        total = sum(field.value() for field in form.characteristics)
        context = {"form": form, "spent": total, "budget": creation.BASE_POINTS}
        return frame.page(viewer, character, steps.POINTS, context)
    data = gestures.cleaned(forms.PointsForm(request.POST, character))
    entry = draft.set_points(viewer.actor, character=character, points=data)
    return frame.done(viewer, character, steps.POINTS, entry)


def skills(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.for_owner(request, character_id)
    if request.method != "POST":
        rows = character.skills.order_by("source", "created_at")
        return frame.page(viewer, character, steps.SKILLS, {"skills": rows})
    entry = draft.pass_step(viewer.actor, character=character, step=steps.SKILLS)
    return frame.done(viewer, character, steps.SKILLS, entry)


def story(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.for_owner(request, character_id)
    if request.method != "POST":
        context = {
            "form": forms.PortraitForm(),
            "writings": sheet.texts(character, _writable(viewer, character)),
            "writes_mission": "mission" in _writable(viewer, character),
        }
        return frame.page(viewer, character, steps.STORY, context)
    entry = draft.pass_step(viewer.actor, character=character, step=steps.STORY)
    return frame.done(viewer, character, steps.STORY, entry)


@require_safe
def summary(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.for_owner(request, character_id)
    context = {
        "sheet": sheet.read(viewer, character),
        "missing": [check for check in checklist.of_steps(character) if not check.passed],
        "suggestions": boons.suggestions(character),
    }
    return frame.page(viewer, character, steps.SUMMARY, context)


@require_POST
def portrait(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.for_owner(request, character_id)
    data = None
    if "remove" not in request.POST:
        data = gestures.cleaned(forms.PortraitForm(request.POST, request.FILES))["portrait"]
    return gestures.done(request, draft.set_portrait(viewer.actor, character=character, data=data))


@require_POST
def write(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.for_owner(request, character_id)
    if request.POST.get("field") == "mission" and "mission" not in _writable(viewer, character):
        raise Gone("Ta fiche vient d’être acceptée : montre ce texte au MJ, qui tient désormais ta mission.")
    readers = {
        "mj_notes": MJ_ONLY,
        "history": audiences.belongings(character),
        "mission": EVERYONE if character.mission_public else audiences.private(character),
    }
    return prose.save(
        request,
        character.writings,
        _writable(viewer, character),
        table_id=viewer.campaign.pk,
        topics=character.topics(),
        to=readers.get(request.POST.get("field", ""), audiences.private(character)),
    )


def _writable(viewer: campaigns.Viewer, character: Character) -> list[str]:
    if viewer.is_mj:
        return ["history", "notes", "wishes", "mission", "mj_notes"]
    return ["history", "notes", "wishes", *["mission"] * character.is_draft]
