"""The world as the MJ browses it, and as each player's notebook."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST, require_safe

from arpenteur_site.notebook.queries import contents, planes
from arpenteur_site.notebook.queries import entry as entry_queries
from campaigns import access as campaigns
from characters import access as characters
from characters.sheet.actions import traits
from scenarios.play.queries.items import Shown
from scenarios.prep import access as prep
from scenarios.prep.models import Item
from tables import gestures
from world import access
from world.models import WorldEntry


@require_safe
def notebook(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.member(request, campaign_id)
    template, listed = ("world", contents.of_mj) if viewer.is_mj else ("notebook", contents.of_player)
    return viewer.render(f"site/notebook/{template}.html", {"atlas": planes.atlas(viewer), **listed(viewer)})


@require_safe
def plane(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.member(request, campaign_id)
    return viewer.render("site/notebook/plane.html", planes.page(viewer, request.GET.get("nom", "")[:60]))


@require_safe
def entry(request: HttpRequest, world_entry_id: UUID) -> HttpResponse:
    viewer, found = access.for_member(request, world_entry_id)
    return viewer.render("site/notebook/entry.html", entry_queries.page(viewer, found))


@require_safe
def shown_item(request: HttpRequest, item_id: UUID) -> HttpResponse:
    found = campaigns.fetch(request, Item.objects.select_related("scenario"), item_id)
    viewer = campaigns.member(request, found.scenario.campaign_id)
    item = Shown.of(get_object_or_404(prep.known_items(viewer.seat), pk=item_id))
    return viewer.render("site/notebook/item.html", {"item": item, "story": found.scenario.title})


@require_POST
def befriend(request: HttpRequest, world_entry_id: UUID) -> HttpResponse:
    viewer, found = access.for_member(request, world_entry_id)
    own = None if viewer.is_mj else characters.own_character(viewer)
    if not own or found.kind != WorldEntry.Kind.NPC:
        raise Http404
    return gestures.done(request, traits.befriend(viewer.actor, character=own, entry=found))
