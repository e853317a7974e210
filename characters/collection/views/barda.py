"""The barda's page, and the panel of one copy."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.access import only_mj
from campaigns.views.gestures import one_action
from characters import access as characters
from characters.collection import access
from characters.collection.actions import barda, tags
from characters.collection.forms import CopyForm, StateForm, ZoneForm
from characters.collection.queries import cards, stacks
from characters.queries import impact
from rulebook.terms import BardaState, Zone
from tables import gestures


def page(request: HttpRequest, character_id: UUID) -> HttpResponse:
    collection = access.for_reader(request, character_id)
    apart = stacks.of(collection.copies.exclude(zone=Zone.RESERVE))
    zones = {zone.value: [stack for stack in apart if stack.copy.zone == zone] for zone in Zone}
    return collection.render("collection/barda", {"tab": "barda", "zones": zones})


def panel(request: HttpRequest, copy_id: UUID) -> HttpResponse:
    viewer, copy = characters.copy(request, copy_id)
    holder = copy.holder
    context = {
        "copy": copy,
        "card": copy.printing.card,
        "alike": stacks.alike(copy).count(),
        "form": CopyForm(None, copy) if viewer.is_mj else None,
        "allies": cards.allies(holder.copies.filter(pk__in=copy.ally_skills)),
        "losing": impact.of_losing(holder, [copy], viewer.rules, to_mj=viewer.is_mj)
        if viewer.is_mj or copy.zone == Zone.BARDA
        else [],
    }
    return access.Collection(viewer, holder).render("collection/copy", context)


@require_POST
def tag(request: HttpRequest, copy_id: UUID) -> HttpResponse:
    viewer, copy = only_mj(*characters.copy(request, copy_id))
    data = gestures.cleaned(CopyForm(request.POST, copy))
    return gestures.done(request, tags.tag(viewer.actor, character=copy.holder, copies=[copy], tags=data))


@require_POST
def state(request: HttpRequest, copy_id: UUID) -> HttpResponse:
    viewer, copy = characters.copy(request, copy_id)
    wanted = BardaState(gestures.cleaned(StateForm(request.POST))["state"])
    return gestures.done(request, barda.set_state(viewer.actor, copy=copy, state=wanted))


@require_POST
def move(request: HttpRequest, copy_id: UUID) -> HttpResponse:
    viewer, copy = characters.copy(request, copy_id)
    zone = Zone(gestures.cleaned(ZoneForm(request.POST))["zone"])
    return gestures.done(request, barda.move(viewer.actor, copy=copy, zone=zone))


destroy = one_action(characters.copy, barda.destroy, "copy")
