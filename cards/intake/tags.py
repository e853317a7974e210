from typing import Any

from django import template
from django.db import models
from django.urls import reverse

from cards import planes
from cards.intake.forms import HIGHEST_MANA, SearchForm
from cards.lists import lines
from cards.photos import availability
from rulebook import french
from rulebook.terms import CardType, Rarity

register = template.Library()
_QUESTIONS = ("search", "editions", "read", "typed", "among", "camera")
_FIXED = {
    "limit": lines.MAX_BYTES,
    "limits": f"Jusqu’à {french.number(lines.MAX_LINES)} lignes et {lines.MAX_BYTES >> 20}{french.NBSP}Mo.",
    "too_big": french.typeset(str(lines.too_big())),
    "colours": [(code, f"{{{code}}}") for code, _ in SearchForm.COLOURS],
    "types": CardType.choices(),
    "rarities": Rarity.choices(),
    "mana_values": range(HIGHEST_MANA + 1),
    "planes": planes.KNOWN,
}


@register.inclusion_tag("cards/intake/widget.html")
def card_intake(
    id: str,
    campaign: models.Model | None,
    plane: str = "",
    name: str = "cards",
    single: bool = False,
    label: str = "",
) -> dict[str, Any]:
    """`campaign` is anything that has its table's id, or None for an MJ outside any table."""
    table = [campaign.pk] if campaign else []
    return {
        **_FIXED,
        "id": id,
        "no_photos": french.typeset(availability.why_not()),
        "name": name,
        "plane": plane or "",
        "single": bool(single),
        "label": label or ("Chercher une carte" if single else "Ajouter des cartes"),
        "urls": {question: reverse(f"cards:intake_{question}", args=table) for question in _QUESTIONS},
    }
