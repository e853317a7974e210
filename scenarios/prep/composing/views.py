import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns import access as campaigns
from campaigns.access import Viewer
from cards import shipped
from cards.access import has_catalogue
from cards.picks import Pick
from characters.presets import actions as presets
from characters.presets import material as ready
from rulebook.difficulty import Level
from scenarios.prep import access
from scenarios.prep.adversaries.actions import enemies
from scenarios.prep.adversaries.queries import reading
from scenarios.prep.adversaries.views.enemies import kept_aside
from scenarios.prep.composing import forms, material
from scenarios.prep.composing.actions import composing, redrawing
from scenarios.prep.composing.material import Length
from scenarios.prep.composing.queries import plans, world
from scenarios.prep.composing.queries.filling import Filler
from scenarios.prep.composing.recipes import Recipe
from scenarios.prep.kinds import Role
from scenarios.prep.models import Item, Scenario
from shops.proposals.queries import pool
from tables import gestures, waiting
from tables.errors import Refusal
from tables.models import Job


def _compose(
    viewer: Viewer, plan: Callable[[], plans.Plan], instead_of: Scenario | None = None
) -> HttpResponse:
    new_id = gestures.new_id(viewer.request)
    entry = viewer.actor.replayed() or composing.compose(
        viewer.actor, campaign=viewer.campaign, plan=plan(), scenario_id=new_id, instead_of=instead_of
    )
    return gestures.done(viewer.request, entry, go=reverse("prep:scenario", args=[new_id]))


@gestures.page_and_form
def compose(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.mj(request, campaign_id)
    if request.method != "POST":
        context = {"form": forms.ComposeForm(viewer.campaign), "plots": material.plots()}
        return viewer.render("scenarios/prep/compose.html", {**context, "has_catalogue": has_catalogue()})
    terms = gestures.cleaned(forms.ComposeForm(viewer.campaign, request.POST))
    waiting.long_work(Job.Kind.PROPOSAL, "un scénario")
    town = terms.pop("town")
    terms["plane"] = terms["plane"] or world.plane_of(viewer.campaign, town)
    return _compose(viewer, partial(plans.of, viewer.campaign, Recipe(**terms), town))


@require_POST
def introduce(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    """With `party`, the four ready characters come too."""
    viewer = campaigns.mj(request, campaign_id)
    waiting.long_work(Job.Kind.PROPOSAL, "le scénario d’introduction")
    if "party" in request.POST:
        # An action of its own: undoing the scenario must leave players their characters.
        first = replace(viewer.actor, key=viewer.actor.key and f"{viewer.actor.key[:60]}-0")
        presets.add(first, campaign=viewer.campaign, keys=list(ready.presets()))
    plot = material.plot(material.INTRODUCTION)
    recipe = Recipe(material.INTRODUCTION, plot["plane"], Length.SHORT, Level.FAIR, pool.Source.CATALOGUE, 0)
    named = shipped.printings(viewer.campaign.mj, material.card_names(plot), recipe.plane)
    return _compose(viewer, partial(plans.of, viewer.campaign, recipe, named=named))


@require_POST
def recompose(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    """The draft goes to the wastebasket, and another is composed on the same terms."""
    viewer, scenario = access.scenario(request, scenario_id, retired=True)
    if scenario.retired and not viewer.actor.replayed():
        raise Refusal("Ce brouillon est déjà dans la corbeille.")
    old = redrawing.draft_of(scenario).recipe
    waiting.long_work(Job.Kind.PROPOSAL, "un scénario")
    recipe = Recipe(old.plot, old.plane, old.length, old.level, old.source, secrets.randbelow(100_000))
    town = old.known.get("town", "")
    return _compose(viewer, partial(plans.of, viewer.campaign, recipe, town, instead_of=scenario), scenario)


@require_POST
def keep(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    redrawing.keep(access.scenario(request, scenario_id)[1])
    return gestures.done(request, message="Le brouillon est à toi : il n’y aura plus d’autre tirage.")


@require_POST
def redraw(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    """One piece: an item, or a shop."""
    viewer, scenario = access.scenario(request, scenario_id)
    piece_id = gestures.cleaned(forms.PieceForm(request.POST))["piece"]
    draft = redrawing.draft_of(scenario)
    shop = scenario.shops.filter(pk=piece_id).first()
    item = None if shop else get_object_or_404(scenario.items.exclude(piece=""), pk=piece_id)
    if item and item.kind not in (Item.Kind.FIGHT, Item.Kind.FIND):
        redrawing.retell(item, Random())
        item.refresh_from_db()
        return gestures.done(request, message=f"Nouveau tirage : « {item.title} ».")
    waiting.long_work(Job.Kind.PROPOSAL, scenario.title)
    filler = Filler(viewer.campaign, draft.recipe, Random())
    if shop:
        return gestures.done(request, composing.restock(viewer.actor, shop=shop, picks=filler.shelves(shop)))
    assert item
    piece = next(piece for piece in draft.pieces if piece.key == item.piece)
    piece.settings |= {name: getattr(item, name) for name in enemies.TERMS}
    rows = reading.rows_of(item)
    filler.supply.free(rows)
    filler.supply.give([Pick(row.printing, row.quantity) for row in rows if row.role == Role.REWARD])
    filling = filler.fill(piece, afresh=True)
    if not filling.lines:
        raise Refusal("Aucune autre carte ne convient.")
    former = enemies.replace(
        item, filling.lines, enemy_life=filling.settings.get("enemy_life", item.enemy_life)
    )
    return gestures.done(request, message=f"« {item.title} » a d’autres cartes.{kept_aside(former)}")
