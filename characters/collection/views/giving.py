from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from cards import intake
from characters import access as characters
from characters.collection import access
from characters.collection.actions import giving
from characters.collection.forms import ExchangeForm, GiveForm, Selection
from characters.collection.queries import cards
from rulebook import french
from rulebook.terms import Origin
from tables import gestures


@gestures.page_and_form
def give(request: HttpRequest, character_id: UUID) -> HttpResponse:
    collection = access.for_mj(request, character_id)
    viewer, character = collection.viewer, collection.character
    if request.method != "POST":
        plane = character.home_plane if character.is_draft else ""
        context = {
            "form": GiveForm(None, character, request.GET.get("deck", "")),
            "plane": plane,
            "in_panel": "HX-Request" in request.headers,
        }
        return collection.render("collection/give", context)
    form = GiveForm(request.POST, character)
    data = gestures.cleaned(form)
    picks = intake.resolve(data["cards"], intake.scope_at(viewer.seat))
    entry = giving.give(
        viewer.actor,
        character=character,
        picks=picks,
        origin=Origin(data["origin"]),
        plane=data["plane"],
        secret=data["secret"],
        in_hand=data["in_hand"],
        **form.destination(),
    )
    message = f"{character.name} reçoit {french.count(sum(pick.quantity for pick in picks), 'carte')}."
    if "stay" in request.POST:
        return gestures.done(request, entry, message=message)
    grid = reverse("characters:tags", args=[character.pk])
    return gestures.done(
        request, entry, message=message, go=f"{grid}?revoir={cards.last_entry(viewer.campaign)}"
    )


@require_POST
def take_back(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = characters.for_mj(request, character_id)
    copies = characters.copies(character, gestures.cleaned(Selection(request.POST))["copies"])
    return gestures.done(request, giving.take_back(viewer.actor, character=character, copies=copies))


@gestures.page_and_form
def exchange_aside(request: HttpRequest, character_id: UUID) -> HttpResponse:
    collection = access.for_mj(request, character_id)
    viewer, character = collection.viewer, collection.character
    if request.method != "POST":
        return collection.render("collection/exchange", {"aside": cards.set_aside(collection.copies)})
    data = gestures.cleaned(ExchangeForm(request.POST))
    copies = characters.copies(character, data["copies"])
    [pick] = intake.resolve(data["cards"], intake.scope_at(viewer.seat))
    entry = giving.exchange_aside(viewer.actor, character=character, copies=copies, pick=pick)
    return gestures.done(request, entry, go=reverse("characters:barda", args=[character.pk]))
