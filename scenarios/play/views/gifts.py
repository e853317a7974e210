from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns import access
from cards import intake
from rulebook import casting
from scenarios.play.actions import gifts
from scenarios.play.forms import gifts as forms
from scenarios.play.forms.fields import PartyForm
from scenarios.play.queries import presence
from scenarios.play.views.parameters import played_card
from tables import gestures
from tables.models import Entry


@dataclass(frozen=True)
class Gift:
    label: str
    heading: str
    icon: str
    verb: str
    form: type[PartyForm]
    action: Callable[..., Entry | None]
    for_all: bool = False  # The whole party is ticked at first.


GIFTS = {
    "po": Gift("PO", "Donner des PO", "coin", "Verser", forms.GoldForm, gifts.gold, for_all=True),
    "pv": Gift("PV", "Rendre ou retirer des PV", "heart", "Appliquer", forms.LifeForm, gifts.life),
    "cartes": Gift("Cartes", "Donner des cartes", "cards", "Donner les cartes", forms.CardsForm, gifts.cards),
    "terrains": Gift(
        "Terrains",
        "Donner des terrains",
        "globe",
        "Donner les terrains",
        forms.LandsForm,
        gifts.cards,
        for_all=True,
    ),
    "etat": Gift("État", "Infliger un état", "skull", "Infliger", forms.ConditionForm, gifts.condition),
    "titre": Gift("Titre", "Décerner un titre", "crown", "Décerner", forms.TitleForm, gifts.title),
    "message": Gift("Chuchoter", "Chuchoter", "speech", "Envoyer", forms.WhisperForm, gifts.whisper),
}


def _gift(request: HttpRequest) -> tuple[str, Gift]:
    name = request.GET.get("quoi", "po")
    if name not in GIFTS:
        raise Http404
    return name, GIFTS[name]


def panel(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = access.mj(request, campaign_id)
    name, gift = _gift(request)
    initial: dict[str, Any] = {}
    if "pour" in request.GET or not gift.for_all:
        initial["recipients"] = request.GET.getlist("pour")
    if played := played_card(request, viewer.campaign):
        card = played.printing.card
        healing = casting.printed_healing(card.text_en, played.x)
        initial |= {"played": played.pk, "reason": "" if played.secret else card.name, "delta": healing}
    form = gift.form(viewer.campaign, **initial)
    scenario = presence.under_way(viewer.campaign)
    context = {"name": name, "gift": gift, "form": form, "plane": scenario.plane if scenario else ""}
    context["tabs"] = (
        {} if played or name == "message" else {k: v for k, v in GIFTS.items() if k != "message"}
    )
    return viewer.render("scenarios/play/give.html", context)


@require_POST
def give(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = access.mj(request, campaign_id)
    _, gift = _gift(request)
    data = gestures.cleaned(gift.form(viewer.campaign, request.POST))
    if "cards" in data:
        data["picks"] = intake.resolve(data.pop("cards"), intake.scope_at(viewer.seat))
    return gestures.done(request, gift.action(viewer.actor, **data))
