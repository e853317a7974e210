from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Campaign
from characters.models import Copy
from rulebook import experience, french
from rulebook.experience import Share
from rulebook.terms import BardaState, Zone
from scenarios.combat.queries.fights import live
from scenarios.play.models import Participant
from scenarios.prep.models import Scenario


@dataclass(frozen=True)
class Award:
    """One participant's row of the grid."""

    character_id: UUID
    share: Share = Share.FULL
    sub_quests: int = 0
    mission: bool = False
    reputation: int = 0
    gold: int = 0

    def parts(self, succeeded: bool) -> list[tuple[int, str]]:
        return experience.parts(
            self.share, succeeded=succeeded, sub_quests=self.sub_quests, mission=self.mission
        )

    def xp(self, succeeded: bool) -> int:
        return sum(xp for xp, _ in self.parts(succeeded))


def usual_share(participant: Participant) -> Share:
    left = participant.planeswalked or participant.missed_part or participant.stranded
    return Share.PARTIAL if left else Share.FULL


def left_behind(scenario: Scenario) -> QuerySet[Copy]:
    holders = scenario.participants.values("character")
    rows = Copy.objects.filter(holder__in=holders, zone=Zone.BARDA, barda_state=BardaState.LEFT)
    return rows.select_related("printing__card", "holder").order_by("printing__card__folded")


def warnings(
    campaign: Campaign, awards: Sequence[Award], names: dict[UUID, str], succeeded: bool
) -> list[str]:
    """What the MJ is told before closing, and may overrule."""
    found = [
        f"{names[award.character_id]} gagnerait {french.number(xp)} XP, "
        f"plus que les {experience.ADVISED_MOST} conseillés."
        for award in awards
        if (xp := award.xp(succeeded)) > experience.ADVISED_MOST
    ]
    if succeeded and sum(award.share == Share.BEST for award in awards) > 1:
        found.append("Il n’y a qu’un meilleur joueur par scénario.")
    # A fight whose losses are not settled is no warning: it forbids closing.
    hanging = live(campaign.pk).exclude(fighters__character__in_fight=True)
    if fights := french.listing(f"« {fight.title} »" for fight in hanging):
        found.append(french.typeset(f"Il reste un défi ou un butin en suspens : {fights}."))
    return found
