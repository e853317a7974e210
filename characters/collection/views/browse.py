from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns import access as campaigns
from cards.lists import writers
from characters.access import own_character
from characters.collection import access
from characters.collection.forms import Filters
from characters.collection.queries import cards as card_queries
from characters.collection.queries import stacks


def my_cards(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.member(request, campaign_id)
    if viewer.is_mj:
        return redirect("characters:review", campaign_id)
    character = own_character(viewer)
    if character is None:
        return viewer.render("characters/collection/nobody.html")
    character.campaign = viewer.campaign
    return _browse(access.Collection(viewer, character))


def cards(request: HttpRequest, character_id: UUID) -> HttpResponse:
    return _browse(access.for_reader(request, character_id))


def export(request: HttpRequest, character_id: UUID) -> HttpResponse:
    collection = access.for_reader(request, character_id)
    picks = card_queries.as_picks(collection.copies, None)
    return writers.download(picks, request.GET.get("format", "txt"), f"Cartes - {collection.character.name}")


def export_deck(request: HttpRequest, deck_id: UUID) -> HttpResponse:
    collection, status = access.deck_for_reader(request, deck_id)
    picks = card_queries.as_picks(collection.copies, status.deck)
    name = f"{collection.character.name} - {status.deck.name}"
    return writers.download(picks, request.GET.get("format", "txt"), name)


def _browse(collection: access.Collection) -> HttpResponse:
    query = collection.viewer.request.GET
    filters = Filters(query, collection.copies)
    shown = filters.narrow(collection.copies)
    found, page = stacks.page(shown, query.get("page"), also=["decks"])
    context = {
        "tab": "cards",
        "filters": filters,
        "stacks": found,
        "page": page,
        "shown": shown.count(),
        "total": collection.copies.count(),
        "as_pictures": query.get("vue") == "images",
    }
    return collection.render("collection/cards", context)
