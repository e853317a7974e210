from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.views.gestures import one_action
from characters import access as characters
from characters.actions import holdings
from characters.collection import access as collections
from characters.collection.queries import stacks
from characters.models import Answer, Copy, Trade
from characters.queries import impact
from characters.trades import access, actions, forms
from characters.trades.queries import picking, terms
from tables import gestures

_PAST_SHOWN = 10


def overview(request: HttpRequest, character_id: UUID) -> HttpResponse:
    collection = collections.for_owner(request, character_id)
    character, trades = collection.character, access.involving(collection.character)
    lent: dict[tuple[UUID, str], list[Copy]] = {}
    for copy in character.lent_copies.select_related("printing__card", "holder").order_by("created_at"):
        lent.setdefault((copy.holder_id, copy.holder.name), []).append(copy)
    context = {
        "tab": "trades",
        "pending": terms.of(list(trades.filter(answer=Answer.PENDING))),
        "past": terms.of(list(trades.exclude(answer__in=(Answer.PENDING, Answer.REPLACED))[:_PAST_SHOWN])),
        "borrowed": stacks.of(collection.copies.exclude(lender=None)),
        "lent": [(pk, name, holdings.describe(copies)) for (pk, name), copies in lent.items()],
    }
    return collection.render("trades/overview", context)


@gestures.page_and_form
def new(request: HttpRequest, character_id: UUID) -> HttpResponse:
    return _offer(collections.for_owner(request, character_id), None)


@gestures.page_and_form
def counter_offer(request: HttpRequest, trade_id: UUID) -> HttpResponse:
    viewer, trade = access.received(request, trade_id)
    if request.method == "GET" and not trade.is_pending:
        return redirect("characters:trades", trade.recipient_id)
    return _offer(collections.Collection(viewer, trade.recipient), trade)


def detail(request: HttpRequest, trade_id: UUID) -> HttpResponse:
    viewer, trade = access.trade(request, trade_id)
    answers = characters.runs(viewer, trade.recipient)
    own, ids = (trade.recipient, trade.asked) if answers else (trade.proposer, trade.offered)
    context = {
        "terms": terms.of([trade])[0],
        "is_question": trade.is_question,
        "answers": answers,
        "withdraws": characters.runs(viewer, trade.proposer),
        "losing": impact.of_losing(own, actions.held(own, ids), viewer.rules, to_mj=viewer.is_mj)
        if trade.is_pending
        else [],
    }
    return viewer.render("characters/trades/trade.html", context)


@require_POST
def reclaim(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, lender = characters.for_owner(request, character_id)
    wanted = gestures.cleaned(forms.BorrowerForm(request.POST))["borrower"]
    borrower = get_object_or_404(
        viewer.campaign.characters.filter(copies__lender=lender).distinct(), pk=wanted
    )
    return gestures.done(request, actions.reclaim(viewer.actor, lender=lender, borrower=borrower))


def _offer(collection: collections.Collection, answering: Trade | None) -> HttpResponse:
    viewer, character, request = collection.viewer, collection.character, collection.viewer.request
    others = [answering.proposer] if answering else list(characters.party(viewer).exclude(pk=character.pk))
    partners = {other.pk: other.name for other in others}
    if request.method == "GET":
        return _offer_page(collection, partners, answering)
    data = gestures.cleaned(forms.OfferForm(request.POST, partners))
    entry = actions.propose(
        viewer.actor,
        proposer=character,
        recipient=next(other for other in others if str(other.pk) == data["recipient"]),
        copies=picking.picked(request.POST, character),
        gold=data["gold"] or 0,
        loan=data["loan"],
        asked_gold=data["asked_gold"] or 0,
        message=data["message"],
        answering=answering,
    )
    return gestures.done(request, entry, go=reverse("characters:trades", args=[character.pk]))


def _offer_page(
    collection: collections.Collection, partners: dict[UUID, str], answering: Trade | None
) -> HttpResponse:
    query = collection.viewer.request.GET
    wanted = list(map(str, answering.asked)) if answering else query.getlist("carte")
    cards = picking.of(collection.character, query, set(wanted))
    lenders = (row.stack.copy.lender_id for row in cards.rows if row.typed)
    initial: dict[str, Any] = {"recipient": next(lenders, None)}
    if answering:
        gold = {"gold": answering.asked_gold or None, "asked_gold": answering.offered_gold or None}
        initial |= {**gold, "loan": answering.asked_as_loan}
    context = {
        "tab": "trades",
        "form": forms.OfferForm(None, partners, **initial),
        "partners": partners,
        "cards": cards,
        "linked": query.getlist("carte"),
        "losing": impact.of_losing(
            collection.character, cards.copies, collection.viewer.rules, to_mj=collection.viewer.is_mj
        ),
        "answering": terms.of([answering])[0] if answering else None,
    }
    return collection.render("trades/offer", context)


accept = one_action(access.received, actions.accept, "trade")
decline = one_action(access.received, actions.decline, "trade")
withdraw = one_action(access.proposed, actions.withdraw, "trade")
