from django import template
from django.db.models import Prefetch

from campaigns.models import Campaign
from scenarios.combat import board, queries
from scenarios.combat.models import Fighter

register = template.Library()


@register.simple_tag
def live_fights(campaign: Campaign) -> list[board.Board]:
    """Public outlines, fit for any screen."""
    fighters = Prefetch("fighters", Fighter.objects.select_related("character"))
    fights = queries.live(campaign).prefetch_related(fighters)
    return [board.outline(fight, list(fight.fighters.all())) for fight in fights]
