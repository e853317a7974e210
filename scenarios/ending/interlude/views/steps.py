"""Harvest, upkeep and XP. Each page previews the values that its address holds."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from rulebook.classes import CLASSES
from scenarios.ending import access
from scenarios.ending.interlude.actions import living, spending
from scenarios.ending.interlude.forms.basket import BasketForm
from scenarios.ending.interlude.forms.counter import Counter
from scenarios.ending.interlude.forms.living import HarvestForm, UpkeepForm
from scenarios.ending.interlude.state import Step
from scenarios.ending.interlude.views import pages
from tables.gestures import cleaned


def harvest(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, current = access.interlude(request, character_id)
    return pages.render(
        viewer, current, Step.HARVEST, {"form": HarvestForm(current, request.GET, lenient=True)}
    )


@require_POST
def reap(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, current = access.interlude(request, character_id)
    form, who = HarvestForm(current, request.POST), current.character
    return pages.submit(
        viewer, current, Step.HARVEST, lambda: living.harvest(viewer.actor, character=who, **cleaned(form))
    )


def upkeep(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, current = access.interlude(request, character_id)
    form = UpkeepForm(current, request.GET, lenient=True, is_mj=viewer.is_mj)
    return pages.render(viewer, current, Step.UPKEEP, {"form": form})


@require_POST
def settle(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, current = access.interlude(request, character_id)
    form, who = UpkeepForm(current, request.POST, is_mj=viewer.is_mj), current.character
    return pages.submit(
        viewer, current, Step.UPKEEP, lambda: living.settle(viewer.actor, character=who, **cleaned(form))
    )


def experience(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, current = access.interlude(request, character_id)
    form = BasketForm(current, request.GET, lenient=True)
    return pages.render(
        viewer, current, Step.EXPERIENCE, {"form": form, "counter": Counter(form), "classes": CLASSES}
    )


@require_POST
def spend(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, current = access.interlude(request, character_id)
    form, who = BasketForm(current, request.POST), current.character
    return pages.submit(
        viewer, current, Step.EXPERIENCE, lambda: spending.spend(viewer.actor, character=who, **cleaned(form))
    )
