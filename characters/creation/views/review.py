"""The views that take a character into the party, and out of it."""

from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import Viewer
from campaigns.views.gestures import one_action
from characters import access
from characters import forms as character_forms
from characters.actions import status
from characters.creation.actions import boons
from characters.creation.forms import BoonForm
from characters.creation.queries import boons as boon_queries
from characters.creation.queries import checklist
from characters.models import Character
from rulebook.boons import Effect
from tables import gestures


def context(viewer: Viewer, character: Character) -> dict[str, Any]:
    others = viewer.campaign.characters.filter(status__in=access.IN_PLAY).exclude(pk=character.pk)
    checks = checklist.of([character, *others], viewer.rules)[character.pk]
    return {"checks": checks, "suggestions": boon_queries.suggestions(character)}


@require_safe
def preparation(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.for_mj(request, character_id)
    return viewer.render("characters/sheet/checklist.html", {"who": character, **context(viewer, character)})


@require_POST
def submit(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.for_owner(request, character_id)
    entry = status.submit(viewer.actor, character=character)
    return gestures.done(request, entry, go=reverse("characters:sheet", args=[character.pk]))


@require_POST
def discard(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.for_owner(request, character_id)
    entry = status.discard(viewer.actor, character=character)
    return gestures.done(request, entry, go=reverse("characters:mine", args=[viewer.campaign.pk]))


def assign(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.for_mj(request, character_id)
    form = forms.Form(request.POST if request.method == "POST" else None, initial={"seat": character.seat_id})
    form.fields["seat"] = character_forms.SeatField(viewer.campaign)
    if request.method != "POST":
        return viewer.render("characters/sheet/form.html", {"heading": character.name, "form": form})
    seat = gestures.cleaned(form)["seat"]
    return gestures.done(request, status.assign(viewer.actor, character=character, seat=seat))


def boon(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.for_mj(request, character_id)
    if request.method != "POST":
        form = BoonForm(initial=request.GET.dict(), auto_id="boon-%s")
        return viewer.render("characters/sheet/boons.html", {"form": form, "boons": character.boons.all()})
    if "remove" in request.POST:
        found = access.row(character.boons.all(), request.POST["remove"])
        return gestures.done(request, boons.withdraw(viewer.actor, boon=found))
    data = gestures.cleaned(BoonForm(request.POST))
    effect = Effect(data.pop("effect"))
    entry = boons.grant(viewer.actor, character=character, effect=effect, **data)
    go = reverse("characters:give_cards", args=[character.pk]) if effect == Effect.BARDA_ITEM else ""
    return gestures.done(request, entry, go=go)


accept = one_action(access.for_mj, status.accept, "character")
send_back = one_action(access.for_owner, status.send_back, "character")
retire = one_action(access.for_owner, status.leave, "character", dead=False)
die = one_action(access.for_mj, status.leave, "character", dead=True)
bring_back = one_action(access.for_mj, status.bring_back, "character")
