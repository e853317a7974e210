from uuid import UUID

from django.db.models import QuerySet
from django.urls import reverse

from campaigns.access import Viewer
from campaigns.banners import Banner
from rulebook import french
from scenarios.combat.models import Fight, Fighter
from scenarios.combat.queries import fights as fight_queries
from tables.prepared import prepared


@prepared
def _live(campaign_id: UUID) -> QuerySet[Fight]:
    return fight_queries.live(campaign_id)


def banners(viewer: Viewer) -> list[Banner]:
    fights = _live(viewer.campaign.pk)
    if not fights:
        return []
    if viewer.is_mj:
        texts = [(fight, f"Combat en cours : {fight.title}") for fight in fights if fight.is_running]
    else:
        own = Fighter.objects.filter(fight__in=fights, character__seat=viewer.seat).select_related("fight")
        texts = [(fighter.fight, _call(fighter)) for fighter in own.order_by("-created_at")]
    return [
        Banner(french.typeset(text), reverse("combat:fight", args=[fight.pk]), icon="sword", heading=None)
        for fight, text in texts
        if text
    ]


def _call(fighter: Fighter) -> str:
    fight = fighter.fight
    if fight.stage == Fight.Stage.PROPOSED:
        return f"On te défie : {fight.title}" if fighter.stance == Fighter.Stance.INVITED else ""
    if fight.is_running:
        call = "À toi de jouer" if fight.turn == fighter.position else "Combat en cours"
        return "" if fighter.planeswalked else f"{call} : {fight.title}"
    if fighter.owes_losses:
        return "Fin du combat : règle tes pertes"
    if fighter.loot_rank:
        return "Victoire : choisis ton butin"
    return "" if fight.has_enemy or fighter.won or fight.outcome != "won" else "Duel perdu : remets une carte"
