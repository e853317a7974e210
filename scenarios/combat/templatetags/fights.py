from uuid import UUID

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


@register.filter
def running(boards: list[board.Board]) -> list[board.Board]:
    return [each for each in boards if each.fight.is_running]


@register.filter
def hero_of(boards: list[board.Board], character_id: UUID) -> board.Hero | None:
    """Their part in these fights: the one that they fight in, rather than one that they watch."""
    found = [hero for each in boards for hero in each.heroes if hero.who.pk == character_id]
    return max(found, key=lambda hero: hero.took_part, default=None)
