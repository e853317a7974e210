from uuid import UUID

from django.db.models import Count, Prefetch, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns import access as campaigns
from campaigns.queries import known_planes
from characters import access as characters
from scenarios.prep import access, forms, kinds
from scenarios.prep.actions import items, scenarios, wastebasket
from scenarios.prep.adversaries.queries.estimates import Gauge
from scenarios.prep.composing import material
from scenarios.prep.models import Item, Scenario
from scenarios.prep.queries import outline, readiness
from shops.models import Stock
from shops.queries import customer
from tables import gestures, prose
from tables.audience import MJ_ONLY
from world.queries import entries

_KINDS = {
    kind: (kind.label, shape.icon) for kind, shape in zip(Item.Kind, kinds.SHAPES.values(), strict=True)
}


def _ends_the_beginning(scenario: Scenario) -> bool:
    return bool(scenario.finished_at) or scenario.recipe.get("terms", {}).get("plot") == material.INTRODUCTION


def index(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.mj(request, campaign_id)
    standing = Q(items__retired=False)
    rows = (
        Scenario.everything.filter(campaign=viewer.campaign)
        .annotate(
            stages=Count("items", filter=standing & Q(items__kind__in=kinds.STAGES)),
            fight_count=Count("items", filter=standing & Q(items__kind=Item.Kind.FIGHT)),
        )
        .order_by("-created_at")
    )
    context = {
        "coming": [row for row in rows if not row.retired and row.state != Scenario.State.FINISHED],
        "finished": [row for row in rows if row.state == Scenario.State.FINISHED],
        "discarded": [row for row in rows if row.retired],
        "introduction": material.plot(material.INTRODUCTION),
        "introduced": any(_ends_the_beginning(row) for row in rows if not row.retired),
        "has_party": viewer.campaign.characters.filter(preset="").exists(),
        "form": forms.ScenarioForm(viewer.campaign),
    }
    return viewer.render("scenarios/prep/index.html", context)


@require_POST
def create(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.mj(request, campaign_id)
    data = gestures.cleaned(forms.ScenarioForm(viewer.campaign, request.POST))
    scenario = scenarios.create_scenario(
        campaign=viewer.campaign, scenario_id=gestures.new_id(request), **data
    )
    return gestures.done(request, go=reverse("prep:scenario", args=[scenario.pk]))


def workshop(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    viewer, scenario = access.scenario(request, scenario_id, retired=True)
    if scenario.retired:  # Its making was just undone, or it went to the wastebasket, which the list shows.
        return redirect("prep:list", viewer.campaign.pk)
    items = outline.of(scenario)
    gauge = Gauge(viewer.campaign, scenario)
    for node in items.everything:
        if node.item.kind == Item.Kind.FIGHT and not scenario.finished_at:
            node.estimate = gauge.of(node.item)
    included = set(scenario.shops.values_list("pk", flat=True))
    context = {
        "scenario": scenario,
        "outline": items,
        "readiness": None if scenario.finished_at else readiness.of(viewer, scenario, items),
        "shops": [(shop, shop.pk in included) for shop in viewer.campaign.shops.all()],
        "discarded": Item.everything.filter(scenario=scenario, retired=True),
        "stage_kinds": [(kind, *_KINDS[kind]) for kind in kinds.STAGES],
        "content_kinds": [(kind, *_KINDS[kind]) for kind in kinds.IN_A_SCENE],
        "npcs": entries.names(viewer.campaign.pk, Item.Kind.NPC),
        "places": entries.names(viewer.campaign.pk, Item.Kind.PLACE),
        "planes": known_planes(viewer.campaign),
    }
    return viewer.render("scenarios/prep/workshop.html", context)


def printable(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    viewer, scenario = access.scenario(request, scenario_id)
    stocked = scenario.shops.prefetch_related(Prefetch("stock", customer.in_order(Stock.objects.all())))
    shops = [(shop, customer.sign(shop)) for shop in stocked]
    context = {"scenario": scenario, "outline": outline.of(scenario), "shops": shops}
    return viewer.render("scenarios/prep/print.html", context)


@require_POST
def text(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    viewer, scenario = access.scenario(request, scenario_id)
    to = MJ_ONLY if request.POST.get("field") == "notes" else items.readers(scenario)
    fields = ("title", "plane", "pitch", "notes")
    return prose.save(
        request,
        scenario,
        fields,
        table_id=viewer.campaign.pk,
        topics=scenario.topics(),
        to=to,
        required=["title"],
    )


@require_POST
def shop(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    viewer, scenario = access.scenario(request, scenario_id)
    data = gestures.cleaned(forms.SwitchForm(request.POST))
    scenarios.set_shop(scenario, get_object_or_404(viewer.campaign.shops, pk=data["subject"]), data["on"])
    return gestures.done(request)


@require_POST
def mission(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    viewer, scenario = access.scenario(request, scenario_id)
    data = gestures.cleaned(forms.SwitchForm(request.POST))
    if not characters.party(viewer).filter(pk=data["subject"]).exists():
        raise Http404
    scenarios.check_mission(scenario, data["subject"], data["on"])
    return gestures.done(request)


@require_POST
def discard(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    viewer, scenario = access.scenario(request, scenario_id, retired=True)
    entry = wastebasket.discard(viewer.actor, row=scenario)
    return gestures.done(request, entry, go=reverse("prep:list", args=[viewer.campaign.pk]))


@require_POST
def recover(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    viewer, scenario = access.scenario(request, scenario_id, retired=True)
    return gestures.done(request, wastebasket.recover(viewer.actor, row=scenario))
