from random import Random
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.views.gestures import one_action
from cards import decklist
from characters import access as characters
from characters.collection import access
from characters.collection.actions import decks
from characters.collection.forms import DeckNameForm, Filters, LandForm, MoveForm, NewDeckForm
from characters.collection.queries import decks as deck_queries
from characters.collection.queries import stacks
from rulebook.creation import ADVISED_CHARACTERISTIC_CARDS
from rulebook.decks import half, spare_off_skill, swaps_needed
from rulebook.terms import Colour
from tables import gestures


def deck(request: HttpRequest, deck_id: UUID) -> HttpResponse:
    collection, status = access.deck_for_reader(request, deck_id)
    deck, copies, colours = status.deck, collection.copies, collection.character.colours
    filters = Filters(request.GET, copies, without=["zone", "competence"])
    spells = filters.narrow(deck_queries.without_steppers(copies))
    listed, listed_page = stacks.page(deck_queries.listed(spells, deck), request.GET.get("deck"))
    spare, spare_page = stacks.page(deck_queries.spare(spells, deck), request.GET.get("page"))
    context = {
        "tab": "deck",
        "deck": deck,
        "status": status,
        "legality": status.legality,
        "in_skill_goal": half(max(status.legality.size, status.legality.minimum)),
        "removable": spare_off_skill(status.legality),
        "swaps": swaps_needed(status.legality),
        "remedies": deck_queries.remedies(copies, status, colours),
        "filters": filters,
        "listed": deck_queries.rows(listed, deck, colours),
        "listed_page": listed_page,
        "spare": deck_queries.rows(spare, deck, colours),
        "page": spare_page,
        "lands": deck_queries.lands(copies, deck, "".join(Colour) if collection.viewer.is_mj else colours),
        "curve": deck_queries.curve(copies, deck),
        "editable": collection.viewer.is_mj or (collection.writable and not collection.character.in_fight),
        "name_form": DeckNameForm(initial={"name": deck.name}, auto_id="deck-%s"),
    }
    if collection.viewer.is_mj and status.legality.size:
        held = deck_queries.bonus_cards(copies).count()
        context["lacking_bonuses"] = max(0, ADVISED_CHARACTERISTIC_CARDS - held)
        context["is_new"] = collection.character.seniority <= collection.viewer.rules.start_seniority
    return collection.render("collection/deck", context)


@require_safe
def read(request: HttpRequest, deck_id: UUID) -> HttpResponse:
    collection, status = access.deck_for_reader(request, deck_id)
    picks = deck_queries.picks(collection.copies, status.deck)
    number = decklist.hand_number(request.GET.get("main", ""))
    context = {
        "tab": "deck",
        "deck": status.deck,
        "decklist": decklist.read(picks),
        "hand": decklist.hand(picks, collection.character.hand, Random(f"{deck_id} {number}")),
        "next_draw": number + 1,
    }
    return collection.render("collection/read_deck", context)


@gestures.page_and_form
def new(request: HttpRequest, character_id: UUID) -> HttpResponse:
    collection = access.for_owner(request, character_id)
    character = collection.character
    if request.method != "POST":
        return collection.render("collection/new_deck", {"form": NewDeckForm(None, character)})
    data = gestures.cleaned(NewDeckForm(request.POST, character))
    entry = decks.create(collection.viewer.actor, character=character, **data)
    return gestures.done(
        request, entry, go=reverse("characters:deck", args=[entry.data["deck"]]) if entry else ""
    )


@require_POST
def delete(request: HttpRequest, deck_id: UUID) -> HttpResponse:
    viewer, deck = access.deck_for_owner(request, deck_id)
    entry = decks.delete(viewer.actor, deck=deck)
    return gestures.done(request, entry, go=reverse("characters:cards", args=[deck.character_id]))


@require_POST
def move(request: HttpRequest, deck_id: UUID, adding: bool) -> HttpResponse:
    viewer, deck = access.deck_for_owner(request, deck_id)
    [like] = characters.copies(deck.character, [gestures.cleaned(MoveForm(request.POST))["copy"]])
    return gestures.done(request, (decks.add if adding else decks.remove)(viewer.actor, deck=deck, like=like))


@require_POST
def fill(request: HttpRequest, deck_id: UUID) -> HttpResponse:
    """Every card of the réserve that the page's filters, given in the address, let through."""
    viewer, deck = access.deck_for_owner(request, deck_id)
    copies = deck.character.copies.all()
    spare = deck_queries.spare(
        Filters(request.GET, copies, without=["zone", "competence"]).narrow(copies), deck
    )
    return gestures.done(
        request, decks.fill(viewer.actor, deck=deck, copies=list(spare.select_related("printing__card")))
    )


@require_POST
def lands(request: HttpRequest, deck_id: UUID) -> HttpResponse:
    viewer, deck = access.deck_for_owner(request, deck_id)
    sign, colour = gestures.cleaned(LandForm(request.POST))["step"]
    return gestures.done(request, decks.step_land(viewer.actor, deck=deck, colour=colour, more=sign == "+"))


propose_bonuses = one_action(access.deck_for_mj, decks.propose_bonuses, "deck")
rename = one_action(access.deck_for_owner, decks.rename, "deck", DeckNameForm)
