"""The navigation around every page of a campaign."""

from typing import Any
from uuid import UUID

from django import template

from arpenteur_site.navigation import entries, tab_of, tabs
from characters.access import own_character

register = template.Library()
register.simple_tag(entries, name="navigation_entries")


@register.inclusion_tag("campaigns/navigation.html", takes_context=True)
def navigation(context: template.Context, tab: str, follows: UUID | None = None) -> dict[str, Any]:
    """`follows` is a character that this page is refetched for, and which spares the header a request."""
    viewer = context["viewer"]
    tab = tab_of(viewer, tab)
    own = None if viewer.is_mj else own_character(viewer)
    return {
        "viewer": viewer,
        "campaign": viewer.campaign,
        "page": viewer.request.path,
        "tab": tab,
        "tabs": tabs(viewer, tab),
        "own": own,
        "with_page": bool(own and own.pk == follows),
        "banners": (),
        "waiting": 0,
        "others": 0,
    }
