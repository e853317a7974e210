import functools
from pathlib import Path
from uuid import UUID

from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse

from campaigns.access import Viewer
from characters.access import own_character

_MINUTE, _HOUR, _DAY = 60, 3600, 24 * 3600
# All that may be kept, by route, with the seconds after which a copy is fetched again.
_OF_CAMPAIGN = {
    "notebook": _MINUTE,
    "plane": _DAY,
    "campaign_rules": _DAY,
    "ending:chronicle": _HOUR,
}
_OF_OWN_CHARACTER = {
    "characters:sheet": _MINUTE,
    "characters:legality": _MINUTE,
    "characters:cards": 10 * _MINUTE,
    "characters:barda": 10 * _MINUTE,
    "characters:sum": 10 * _MINUTE,
    "characters:knowledge": _HOUR,
    "characters:token_card": _HOUR,
    "characters:token_image": 30 * _DAY,
}
_OF_WHAT_THOSE_LINK_TO = {
    "characters:deck": 10 * _MINUTE,
    "characters:copy": 7 * _DAY,
    "cards:detail": 7 * _DAY,
    "world_entry": 3 * _HOUR,
    "shown_item": _DAY,
    "ending:chapter": _DAY,
    "tables:picture": 30 * _DAY,
}
_ANY = UUID(int=0)


def plan(viewer: Viewer) -> dict[str, object]:
    """Where a player's browser starts, and which links it follows from there."""
    campaign, own = viewer.campaign.pk, own_character(viewer)
    groups = [(_OF_CAMPAIGN, campaign), (_OF_WHAT_THOSE_LINK_TO, _ANY)]
    doors = {
        "Carnet": reverse("notebook", args=[campaign]),
        "Règles": reverse("campaign_rules", args=[campaign]),
    }
    aliases = {reverse("rules"): doors["Règles"]}
    if own and not own.is_draft:
        groups.append((_OF_OWN_CHARACTER, own.pk))
        sheet, cards = (reverse(f"characters:{name}", args=[own.pk]) for name in ("sheet", "cards"))
        doors = {"Fiche": sheet, "Cartes": cards, **doors}
        for route, address in {
            "campaigns:home": sheet,
            "characters:mine": sheet,
            "characters:my_cards": cards,
        }.items():
            aliases[reverse(route, args=[campaign])] = address
    return {
        "campaign": viewer.campaign.name,
        "name": own.name if own else viewer.seat.name,
        "doors": doors,
        "aliases": aliases,
        "lifetimes": {
            reverse(route, args=[pk]).replace(str(_ANY), "*"): seconds
            for routes, pk in groups
            for route, seconds in routes.items()
        },
    }


@functools.cache
def static_files() -> list[str]:
    root = Path(settings.ASSETS_DIR) / "static"
    kinds = (".css", ".js", ".svg", ".woff2")
    ours = (path.relative_to(root).as_posix() for path in root.rglob("*") if path.suffix in kinds)
    return sorted(map(static, [*ours, "django_htmx/htmx-2.min.js"]))
