"""What the widget is told of a card or of a list's line."""

from functools import lru_cache
from typing import Any

from cards import costs
from cards.lists.matching import Match, Status
from cards.models import Printing
from rulebook import french
from rulebook.terms import Rarity
from tables.templatetags.ui import mana, tint

Json = dict[str, Any]
_cost = lru_cache(maxsize=1024)(mana)


def card(printing: Printing) -> Json:
    """With its English name, which tells apart cards that share a French one."""
    found = printing.card
    origin = "Carte saisie" if found.typed_in else printing.set_code.upper()
    details = [found.type_line, origin, printing.plane, found.name_en if found.name_en != found.name else ""]
    return {"id": printing.pk, **_face(found.name, found.mana_cost, found.colours, details)}


def edition(printing: Printing) -> Json:
    price = "" if printing.price is None else french.gold(printing.price)
    details = [f"{printing.set_code.upper()} {printing.number}".strip(), printing.plane, price]
    title = printing.set_name or "Sans édition"
    face = _face(title, "", printing.card.colours, [*details, Rarity(printing.rarity).label])
    return {**face, "card": card(printing)}


def typed(details: Json) -> Json:
    cost = details.get("mana_cost", "")
    face = _face(details["name"], cost, costs.colours(cost), [details.get("type_line", ""), "Carte saisie"])
    return {"typed": details, "card": face, "quantity": 1}


def line(match: Match) -> Json:
    written = match.line
    row = {"quantity": written.quantity, "section": written.section, "extra": written.extra}
    if match.status == Status.MATCHED:
        return {**row, "card": card(match.candidates[0])}
    return {
        **row,
        "text": written.text[:200],
        "name": written.name[:200],
        "problem": french.typeset(written.problem),
        "candidates": [card(printing) for printing in match.candidates],
        "sure": match.sure,
    }


def _face(name: str, cost: str, colours: str, details: list[str]) -> Json:
    detail = " · ".join(filter(None, details))
    return {"name": name, "cost": _cost(cost), "tint": tint(colours), "detail": detail}
