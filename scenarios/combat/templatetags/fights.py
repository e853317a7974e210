from django import template
from django.db.models import Prefetch, prefetch_related_objects

from campaigns.models import Campaign
from scenarios.combat.models import Fighter
from scenarios.combat.queries import board, fights
from tables.prepared import prepared

register = template.Library()
_live = prepared(fights.live)


@register.simple_tag
def live_fights(campaign: Campaign) -> list[board.Board]:
    """Public outlines, fit for any screen."""
    fights = _live(campaign.pk)
    if fights:
        prefetch_related_objects(fights, Prefetch("fighters", Fighter.objects.select_related("character")))
    return [board.outline(fight, list(fight.fighters.all())) for fight in fights]
