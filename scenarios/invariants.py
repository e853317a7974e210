"""The states of a campaign that its actions forbid."""

from typing import Any
from uuid import UUID

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet

from campaigns.models import Campaign
from characters.models import Character
from rulebook.terms import Zone
from scenarios.combat.models import Fight, Fighter, Piece
from scenarios.prep.models import Item, Scenario


def _forbidden(campaign_id: UUID) -> dict[str, QuerySet[Any]]:
    characters = Character.objects.filter(campaign=campaign_id)
    fights = Fight.objects.filter(campaign=campaign_id, stage=Fight.Stage.RUNNING)
    fighters = Fighter.objects.filter(fight__in=fights)
    engaged = Fighter.objects.filter(
        character=OuterRef("pk"), took_part=True, settled=False, fight__retired=False
    )
    gone = Q(copy__retired=True) | ~Q(copy__holder=F("fighter__character")) | ~Q(copy__zone=Zone.BARDA)
    mains = Item.objects.filter(scenario__campaign=campaign_id, is_main=True).order_by().values("scenario")
    seated = characters.filter(seat__isnull=False).exclude(status__in=["retired", "dead"]).order_by()
    under_way = Q(state__in=[Scenario.State.RUNNING, Scenario.State.PAUSED])
    return {
        "un combat continuerait dans un scénario terminé": fights.filter(
            scenario__state=Scenario.State.FINISHED
        ),
        "un personnage hors jeu serait au combat": fighters.filter(
            Q(character__retired=True) | ~Q(character__status=Character.Status.ACTIVE)
        ),
        "un défi serait en cours sans toutes ses réponses": fighters.filter(
            stance__in=[Fighter.Stance.INVITED, Fighter.Stance.READY]
        ),
        "un combat utiliserait une carte sortie du barda": Piece.objects.filter(gone, fighter__in=fighters),
        "un personnage serait au combat sans combat, ou l’inverse": characters.exclude(
            in_fight=Exists(engaged)
        ),
        "un personnage hors jeu devrait régler un combat": characters.filter(in_fight=True).exclude(
            status="active"
        ),
        "des PV dépasseraient leur maximum hors combat": characters.filter(
            in_fight=False, life__gt=F("max_life")
        ),
        "un scénario aurait deux quêtes principales": mains.annotate(n=Count("*")).filter(n__gt=1),
        "un joueur aurait deux personnages en jeu": seated.values("seat")
        .annotate(n=Count("*"))
        .filter(n__gt=1),
        "un scénario serait en cours sans l’être": Scenario.objects.filter(
            under_way, campaign=campaign_id, campaign__in_scenario=False
        ),
    }


def broken(campaign_id: UUID) -> list[str]:
    checks = _forbidden(campaign_id)
    answers = Campaign.objects.filter(pk=campaign_id).values_list(*map(Exists, checks.values())).first()
    return [fault for fault, found in zip(checks, answers or (), strict=False) if found]
