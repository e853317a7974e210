from collections import Counter
from functools import partial
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from campaigns.views.gestures import one_action
from cards import intake
from cards.lists.lines import MAX_QUANTITY
from cards.picks import Pick
from characters.collection import access
from characters.collection.actions import recounts
from characters.collection.forms import FIRST_DECK, Counts, RecountForm
from characters.collection.queries import recounts as recount_queries
from characters.collection.queries import stacks
from characters.models import Answer, Deck
from characters.queries import impact
from tables import gestures
from tables.errors import Invalid


@gestures.page_and_form
def count(request: HttpRequest, character_id: UUID) -> HttpResponse:
    collection = access.for_owner(request, character_id)
    viewer, character = collection.viewer, collection.character
    deck = _deck(collection, request.GET.get("deck", ""))
    pile = list(recount_queries.pile(character, deck))
    printings = {copy.printing.card_id: copy.printing for copy in pile}
    mode = request.GET.get("mode", "")
    if request.method != "POST":
        held = Counter(copy.printing.card_id for copy in pile)
        context = {
            "tab": "",
            "deck": deck,
            "mode": mode if mode in ("liste", "ajout") else "",
            "rows": sorted(
                (Pick(printings[c], n) for c, n in held.items()), key=lambda p: p.printing.card.folded
            ),
            "pending": character.recounts.filter(answer=Answer.PENDING).first(),
        }
        return collection.render("collection/count", context)
    data = gestures.cleaned(RecountForm(request.POST))
    ticks = Counts(request.POST, dict.fromkeys(printings, MAX_QUANTITY))
    gestures.cleaned(ticks)
    picks = [Pick(printings[card_id], number) for card_id, number in ticks.counts().items()]
    # A card that arrived after the page was drawn was not counted, and so is not missing.
    unseen = [copy for copy in pile if not data["pasted"] and copy.printing.card_id not in ticks.keys]
    picks += [Pick(copy.printing) for copy in unseen]
    picks += intake.resolve(data["cards"], intake.scope_at(viewer.seat))
    new_deck = FIRST_DECK if data["first_deck"] and not collection.statuses else ""
    if new_deck:  # It is counted alone: what the character already holds is not in it.
        picks = intake.resolve(data["cards"], intake.scope_at(viewer.seat))
    if (deck or new_deck) and (aside := next((pick for pick in picks if pick.section), None)):
        reason = (
            f"« {aside.printing.card.name} » est dans la réserve de ta liste : ne compte ici que le deck."
        )
        raise Invalid({"cards": [reason]})
    entry = recounts.submit(
        viewer.actor,
        character=character,
        deck=deck,
        picks=picks,
        new_deck=new_deck,
        unseen=[copy.pk for copy in unseen],
    )
    found = entry and entry.data.get("recount")
    return gestures.done(request, entry, go=reverse("characters:recount", args=[found]) if found else "")


def differences(request: HttpRequest, recount_id: UUID) -> HttpResponse:
    viewer, recount = access.recount_for_owner(request, recount_id)
    character = recount.character
    missing = character.copies.filter(pk__in=recount.missing)
    context = {
        "recount": recount,
        "missing": stacks.of(missing),
        "joining": stacks.of(character.copies.filter(pk__in=recount.joining)),
        "surplus": recount_queries.surplus(recount),
        "losing": impact.of_losing(
            character, list(missing.select_related("printing__card")), viewer.rules, to_mj=viewer.is_mj
        ),
    }
    return access.Collection(viewer, character).render("collection/recount", context)


def _deck(collection: access.Collection, wanted: str) -> Deck | None:
    decks = {str(status.deck.pk): status.deck for status in collection.statuses}
    if wanted and wanted not in decks:
        raise Http404
    return decks.get(wanted)


accept = one_action(partial(access.recount_for_owner, mj=True), recounts.accept, "recount")
dismiss = one_action(access.recount_for_owner, recounts.dismiss, "recount")
