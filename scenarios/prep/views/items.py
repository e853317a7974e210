from functools import partial
from uuid import UUID

from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.views.gestures import one_action
from scenarios.prep import access, forms, kinds
from scenarios.prep.actions import items, wastebasket
from scenarios.prep.adversaries.queries import estimates
from scenarios.prep.models import Item
from scenarios.prep.queries import outline
from tables import gestures, prose
from tables.audience import MJ_ONLY
from tables.pictures import PictureForm
from world.queries import editing


@require_POST
def add(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    _, scenario = access.scenario(request, scenario_id)
    data = gestures.cleaned(forms.NewItemForm(scenario, request.POST))
    item = items.add_item(scenario=scenario, item_id=gestures.new_id(request), **data)
    return gestures.done(request, panel=reverse("prep:item", args=[item.pk]))


def edit(request: HttpRequest, item_id: UUID) -> HttpResponse:
    viewer, item = access.item(request, item_id)
    prefetch_related_objects([item], outline.with_cards())
    shape = kinds.SHAPES[item.kind]
    context = {
        "item": item,
        "node": outline.Node(item),
        "shape": shape,
        "settings": forms.settings_form(item),
        "roles": [(role, [card for card in item.cards.all() if card.role == role]) for role in shape.roles],
        "single": all(role in kinds.SINGLE_ROLES for role in shape.roles),
        "single_roles": kinds.SINGLE_ROLES,
    }
    if item.kind == Item.Kind.FIGHT:
        context["estimate"] = estimates.Gauge(viewer.campaign, item.scenario).of(item)
    if entry := item.subject:
        entry.campaign = viewer.campaign
        return viewer.render("scenarios/prep/entry_item.html", context | editing.context(entry))
    return viewer.render("scenarios/prep/item.html", context)


@require_POST
def text(request: HttpRequest, item_id: UUID) -> HttpResponse:
    viewer, item = access.item(request, item_id)
    to = MJ_ONLY if request.POST.get("field") == "notes" else items.readers(item)
    fields = ("title", "text", "notes")
    return prose.save(
        request, item, fields, table_id=viewer.campaign.pk, topics=item.topics(), to=to, required=["title"]
    )


@require_POST
def setting(request: HttpRequest, item_id: UUID) -> HttpResponse:
    _, item = access.item(request, item_id)
    [(name, value)] = gestures.cleaned(forms.settings_form(item, request.POST)).items()
    items.set_field(item, name, value)
    return gestures.done(request)


@require_POST
def picture(request: HttpRequest, item_id: UUID) -> HttpResponse:
    _, item = access.item(request, item_id)
    items.set_picture(item, gestures.cleaned(PictureForm(request.POST, request.FILES))["picture"])
    return gestures.done(request)


@require_POST
def move(request: HttpRequest, item_id: UUID) -> HttpResponse:
    _, item = access.item(request, item_id)
    items.move(item, -1 if request.POST.get("direction") == "up" else 1)
    return gestures.done(request)


discard = one_action(partial(access.item, retired=True), wastebasket.discard, "row")
recover = one_action(partial(access.item, retired=True), wastebasket.recover, "row")
