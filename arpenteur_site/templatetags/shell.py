"""The navigation around every page of a campaign. It spans the packages, so it lives above them."""

from typing import Any, NamedTuple
from uuid import UUID

from django import template
from django.urls import reverse

from characters.access import own_character

register = template.Library()

# Section, label, icon, and the name of a route that takes the campaign's id.
MJ_SECTIONS = [
    ("play", "Jeu", "table", "play:screen"),
    ("party", "Groupe", "people", "characters:party"),
    ("scenarios", "Scénarios", "scroll", "prep:list"),
    ("notebook", "Monde", "globe", "notebook"),
    ("shops", "Boutiques", "shop", "shops:list"),
    ("cards", "Cartes", "cards", "characters:review"),
    ("journal", "Journal", "book", "campaigns:journal"),
    ("rules", "Règles", "help", "campaign_rules"),
    ("settings", "Campagne", "sliders", "campaigns:settings"),
]
PLAYER_SECTIONS = [
    ("sheet", "Fiche", "sheet", "characters:mine"),
    ("cards", "Cartes", "cards", "characters:my_cards"),
    ("play", "Table", "table", "play:table"),
    ("notebook", "Carnet", "pen", "notebook"),
    ("journal", "Journal", "book", "campaigns:journal"),
]


class Link(NamedTuple):
    label: str
    icon: str
    url: str
    current: bool


@register.inclusion_tag("campaigns/navigation.html", takes_context=True)
def navigation(context: template.Context, current: str, follows: UUID | None = None) -> dict[str, Any]:
    """`follows` is a character that this page is refetched for, and which spares the header a request."""
    viewer = context["viewer"]
    links = tuple(
        Link(label, icon, reverse(route, args=[viewer.campaign.pk]), section == current)
        for section, label, icon, route in (MJ_SECTIONS if viewer.is_mj else PLAYER_SECTIONS)
    )
    own = None if viewer.is_mj else own_character(viewer)
    with_page = bool(own and own.pk == follows)
    return {"viewer": viewer, "campaign": viewer.campaign, "links": links, "own": own, "with_page": with_page}
