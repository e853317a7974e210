from typing import Any

from django import template

from campaigns.access import Viewer
from characters.access import party
from rulebook import gap
from scenarios.ending.interlude.queries import state
from scenarios.ending.interlude.queries.petitions import waiting
from scenarios.ending.owed.queries.debts import outstanding

register = template.Library()
register.filter("span", gap.told)


@register.inclusion_tag("scenarios/ending/interlude/mj/loose_ends.html")
def loose_ends(viewer: Viewer) -> dict[str, Any]:
    """For the MJ, before the next scenario starts."""
    return {
        "campaign": viewer.campaign,
        "unfinished": [row for row in state.of_party(viewer.campaign, list(party(viewer))) if row.to_do],
        "debts": list(outstanding(viewer.campaign)),
        "petitions": waiting(viewer.campaign).count(),
    }
