"""The MJ's box, which serves all their campaigns."""

from collections.abc import Collection
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST, require_safe

from cards import intake
from cards.access import author, has_catalogue, scope_for_mj
from cards.lists import writers
from cards.picks import Pick
from rulebook import french
from shops import access
from shops.box.actions import cards
from shops.box.forms import AddForm, BatchForm, CardForm, LotForm
from shops.box.queries import inventory, locations
from tables import gestures

# Stands for the empty storage place in the filter, where an empty value means any.
NO_PLACE = "-"


@require_safe
def box(request: HttpRequest) -> TemplateResponse:
    owner = author(request)
    text, place, view = (request.GET.get(name, "")[:100] for name in ("q", "rangement", "vue"))
    short = locations.shortages(owner.pk)
    among: Collection[UUID] | None = (
        short if view == "manquantes" else locations.promised(owner.pk) if view == "sorties" else None
    )
    asked = CardForm(request.GET)
    if alone := asked.is_valid():
        among = list(locations.owned(owner.pk, [asked.cleaned_data["carte"]]))
    wanted = "" if place == NO_PLACE else place or None
    cards = inventory.matching(owner.pk, text=text, place=wanted, among=among)
    page = inventory.page(cards, request.GET.get("page", ""))
    places = inventory.places(owner.pk)
    entries = inventory.entries(owner.pk, page.card_ids, place=wanted)
    context = {
        "page": page,
        "entries": entries,
        "alone": alone,
        "campaigns": access.box_campaigns(owner),
        "by_name": any(not entry.printing.card.types for entry in entries) and has_catalogue(),
        "places": places,
        "total": sum(places.values()),
        "short": short.total(),
        "form": AddForm(auto_id="box-%s"),
        **{"text": text, "place": place, "view": view, "no_place": NO_PLACE},
    }
    return TemplateResponse(request, "shops/box/cards.html", context)


@require_POST
def add(request: HttpRequest) -> HttpResponse:
    owner = author(request)
    data = gestures.cleaned(AddForm(request.POST))
    picks = intake.resolve(data["cards"], scope_for_mj(owner))
    cards.add(owner, picks, place=data["place"], batch=gestures.new_id(request))
    added = french.count(sum(pick.quantity for pick in picks), "carte rangée", "cartes rangées")
    return gestures.done(request, message=f"{added} dans ta boîte.")


@require_safe
def export(request: HttpRequest) -> HttpResponse:
    lots = locations.cards_of(author(request).pk).select_related("printing__card")
    lots = lots.defer("printing__card__text", "printing__card__text_en", "printing__image")
    picks = [
        Pick(lot.printing, lot.quantity, extra={"place": lot.place})
        for lot in lots.order_by("place", "printing__card__folded")
    ]
    return writers.download(picks, request.GET.get("format", "csv"), "Ma boîte")


@gestures.page_and_form
def card(request: HttpRequest, box_card_id: UUID) -> HttpResponse:
    lot = access.box_card(request, box_card_id)
    if request.method != "POST":
        initial = {
            prefix + name: getattr(lot, name) for name in ("quantity", "place") for prefix in ("", "read_")
        }
        return render(
            request, "shops/box/card.html", {"lot": lot, "form": LotForm(initial=initial, auto_id="lot-%s")}
        )
    if "discard" in request.POST:
        cards.discard(lot)
        return gestures.done(request, message=f"{lot.printing.card.name} part à la corbeille.")
    data = gestures.cleaned(LotForm(request.POST))
    wanted = {name: data[name] for name in ("quantity", "place")}
    cards.change(lot, wanted=wanted, read={name: data[f"read_{name}"] for name in wanted})
    return gestures.done(request, message="Boîte mise à jour.")


@gestures.page_and_form
def wastebasket(request: HttpRequest) -> HttpResponse:
    owner = author(request)
    if request.method != "POST":
        context = {
            "added": inventory.batches(owner.pk, discarded=False),
            "discarded": inventory.batches(owner.pk, discarded=True),
        }
        return render(request, "shops/box/wastebasket.html", context)
    discarding = "discard" in request.POST
    cards.set_discarded(owner, gestures.cleaned(BatchForm(request.POST))["batch"], discarding)
    return gestures.done(
        request, message="Ajout mis à la corbeille." if discarding else "De retour dans ta boîte."
    )
