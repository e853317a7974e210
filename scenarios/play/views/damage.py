from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse

from campaigns import access
from campaigns.views.gestures import one_action
from rulebook import casting
from scenarios.play.actions import damage
from scenarios.play.forms.damage import DamageForm
from scenarios.play.models import PlayedCard
from scenarios.play.queries import damage as damage_queries
from scenarios.play.views.parameters import played_card


def _suggested(played: PlayedCard) -> dict[str, Any]:
    """What the card says of its power. The MJ has the last word."""
    card = played.printing.card
    printed = casting.printed_damage(card.text_en, played.x)
    initial: dict[str, Any] = {
        "played": played.pk,
        "reason": card.name,
        "secret": played.secret,
        "attacker": str(played.character_id),
        "spell": printed,
    }
    if card.is_creature:
        return {**initial, "source": "creature", "creature": card.power if card.power.isdecimal() else None}
    if casting.kills(card.text_en):
        return {**initial, "source": "death"}
    if played.kind in (casting.Kind.TECHNIQUE, casting.Kind.MAGIC_TECHNIQUE):
        return {**initial, "source": "technique", "technique": printed}
    return {**initial, "source": "direct" if printed is None else "spell"}


def panel(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = access.mj(request, campaign_id)
    played = played_card(request, viewer.campaign)
    initial = _suggested(played) if played else {}
    form = DamageForm(viewer.campaign, recipients=request.GET.getlist("pour"), **initial)
    return viewer.render("scenarios/play/damage.html", {"form": form})


def forecast(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = access.mj(request, campaign_id)
    form = DamageForm(viewer.campaign, request.GET)
    rows = []
    if form.is_valid():
        data = form.cleaned_data
        targets = data["targets"] or [damage_queries.Target()]
        rows = [
            damage_queries.forecast(viewer.campaign, data["power"], each, viewer.rules) for each in targets
        ]
    return viewer.render("scenarios/play/forecast.html", {"form": form, "rows": rows})


deal = one_action(access.for_mj, damage.deal, "campaign", lambda _, row, data: DamageForm(row, data))
