from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import FilteredRelation, Q, QuerySet, Subquery

from campaigns.models import Campaign
from characters.models import Character
from rulebook import french
from scenarios.play.models import Participant
from scenarios.prep.models import Scenario
from tables.models import Change, Tracked
from tables.prepared import first, prepared

UNDER_WAY = (Scenario.State.RUNNING, Scenario.State.PAUSED)


@dataclass
class Member:
    """An active character, with their place in the scenario under way if they have one."""

    character: Character
    participant: Participant | None = None
    carrier: Character | None = None
    abandoned: bool = False

    @property
    def gone(self) -> bool:
        return bool(self.participant and (self.participant.planeswalked or self.participant.stranded))

    @property
    def status(self) -> str:
        if self.participant and self.participant.planeswalked:
            return "A transplané"
        if self.gone:
            return "Dans les éternités aveugles"
        if not self.character.is_ko:
            return ""
        if self.carrier:
            return f"KO, sur le dos {french.of(self.carrier.name)}"
        return "KO, à l’abandon" if self.abandoned else "KO"


@prepared
def _under_way(campaign_id: UUID) -> QuerySet[Scenario]:
    return Scenario.objects.filter(campaign=campaign_id, state__in=UNDER_WAY)


@prepared
def _active(campaign_id: UUID) -> QuerySet[Any]:
    """Those who are in the scenario under way have a `place`."""
    current = Scenario.objects.filter(campaign=campaign_id, state__in=UNDER_WAY).values("pk")[:1]
    placed = Q(participations__retired=False, participations__scenario=Subquery(current))
    active: QuerySet[Any] = Character.objects.filter(campaign=campaign_id, status=Character.Status.ACTIVE)
    active = active.annotate(place=FilteredRelation("participations", condition=placed))
    return active.select_related("place")


def under_way(campaign: Campaign) -> Scenario | None:
    found = first(_under_way(campaign.pk)) if campaign.in_scenario else None
    if found:
        found.campaign = campaign
    return found


def members(campaign: Campaign) -> list[Member]:
    """The active characters: those in the scenario in seating order, then the others."""
    campaign.watch("@character", "@character.status")
    characters = {row.pk: row for row in _active(campaign.pk)}
    for character in characters.values():
        character.watch("@participant", "@participant.position")
        character.campaign = campaign
    seated = [row.place for row in characters.values() if campaign.in_scenario and hasattr(row, "place")]
    found = {}
    for row in sorted(seated, key=lambda row: row.peek("position")):
        row.character = characters[row.character_id]
        member = found[row.character_id] = Member(row.character, row)
        decided = (row.carried_by_id or row.abandoned) and row.character.is_ko
        if decided and not healed_since(row.character_id, row, "carried_by", "abandoned"):
            carrier = characters.get(row.carried_by_id) if row.carried_by_id else None
            member.carrier = carrier if carrier and not carrier.is_ko else None
            member.abandoned = row.abandoned
    return [*found.values(), *(Member(row) for pk, row in characters.items() if pk not in found)]


def healed_since(character_id: UUID, row: Tracked, *fields: str) -> bool:
    """Since one of these fields was last set. Healing happens anywhere, so the journal tells."""
    standing = Change.objects.standing()
    since = standing.filter(subject=row.pk, op=Change.Op.SET, field__in=fields).reverse().values("pk")[:1]
    healings = standing.filter(subject=character_id, op=Change.Op.ADD, field="life", after__gt=0)
    return healings.filter(pk__gt=since).exists()


def here(campaign: Campaign, party: Sequence[Member]) -> list[Character]:
    """Those whom "the party" means now: everyone between two scenarios."""
    return [m.character for m in party if not campaign.in_scenario or (m.participant and not m.gone)]


def participant_of(character: Character) -> Participant | None:
    character.watch("@participant")
    character.campaign.watch("in_scenario")
    return character.participations.filter(scenario__state__in=UNDER_WAY).first()


def hindrance(character: Character) -> str:
    participant = participant_of(character)
    if not character.is_active:
        return f"{character.name} n’est pas en jeu."
    if participant and Member(character, participant).gone:
        return f"{character.name} a quitté le scénario."
    return "" if not character.is_ko else f"{character.name} est KO et ne peut rien faire avant des soins."


def out_of_play(character: Character) -> str:
    """Why this character can neither play a card nor take a test."""
    absent = character.campaign.in_scenario and not participant_of(character)
    return hindrance(character) or (f"{character.name} ne joue pas ce scénario." if absent else "")
