"""Who is in the scenario, and what becomes of those who are KO."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Max, Q, QuerySet

from campaigns.models import Campaign
from characters.models import Character
from rulebook import carrying, french
from rulebook.terms import Weight
from scenarios.play.models import Participant
from scenarios.prep.models import Scenario
from tables.audience import EVERYONE
from tables.journal import Recorder, action
from tables.models import Change
from tables.prepared import first, prepared

UNDER_WAY = (Scenario.State.RUNNING, Scenario.State.PAUSED)
# Steps run when someone chooses to planeswalk: after a KO in a fight, it costs cards.
AFTER_LEAVING: list[Callable[[Recorder, Character], None]] = []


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
        if self.character.life:
            return ""
        if self.carrier:
            return f"KO, sur le dos {french.of(self.carrier.name)}"
        return "KO, à l’abandon" if self.abandoned else "KO"


@prepared
def _under_way(campaign_id: UUID) -> QuerySet[Scenario]:
    return Scenario.objects.filter(campaign=campaign_id, state__in=UNDER_WAY)


@prepared
def _active(campaign_id: UUID) -> QuerySet[Character]:
    return Character.objects.filter(campaign=campaign_id, status=Character.Status.ACTIVE)


@prepared
def _participants(campaign_id: UUID) -> QuerySet[Participant]:
    return Participant.objects.filter(scenario__campaign=campaign_id, scenario__state__in=UNDER_WAY)


def under_way(campaign: Campaign) -> Scenario | None:
    found = first(_under_way(campaign.pk)) if campaign.in_scenario else None
    if found:
        found.campaign = campaign
    return found


def members(campaign: Campaign) -> list[Member]:
    """The active characters: those in the scenario in seating order, then the others."""
    characters = {row.pk: row for row in _active(campaign.pk)}
    for character in characters.values():
        character.campaign = campaign
    rows = _participants(campaign.pk) if campaign.in_scenario else []
    seated = [row for row in rows if row.character_id in characters]
    found = {}
    for row in seated:
        row.character = characters[row.character_id]
        member = found[row.character_id] = Member(row.character, row)
        if not row.character.life and (row.carried_by_id or row.abandoned) and not _healed_since(row):
            carrier = characters.get(row.carried_by_id) if row.carried_by_id else None
            member.carrier = carrier if carrier and carrier.life else None
            member.abandoned = row.abandoned
    return [*found.values(), *(Member(row) for pk, row in characters.items() if pk not in found)]


def _healed_since(participant: Participant) -> bool:
    """Healing happens anywhere and knows nothing of carrying, so the journal tells which came last."""
    last = Change.objects.filter(
        subject__in=[participant.pk, participant.character_id], entry__undoes=None, entry__undone_by=None
    ).aggregate(
        decided=Max("entry__number", filter=Q(op=Change.Op.SET, field__in=["carried_by", "abandoned"])),
        healed=Max("entry__number", filter=Q(op=Change.Op.ADD, field="life", after__gt=0)),
    )
    return bool((last["healed"] or 0) > (last["decided"] or 0))


def here(campaign: Campaign, party: Sequence[Member]) -> list[Character]:
    """Those whom "the party" means now: everyone between two scenarios."""
    return [m.character for m in party if not campaign.in_scenario or (m.participant and not m.gone)]


def participant_of(character: Character) -> Participant | None:
    return character.participations.filter(scenario__state__in=UNDER_WAY).first()


def check_able(rec: Recorder, character: Character) -> None:
    """The rules that stop a character from acting out of combat."""
    if reason := hindrance(character):
        rec.rule(False, reason)


def hindrance(character: Character) -> str:
    participant = participant_of(character)
    if not character.is_active:
        return f"{character.name} n’est pas en jeu."
    if participant and Member(character, participant).gone:
        return f"{character.name} a quitté le scénario."
    return "" if character.life else f"{character.name} est KO et ne peut rien faire avant des soins."


def planeswalk(rec: Recorder, participant: Participant) -> None:
    """End this character's scenario. Whoever they carried is put down."""
    character = participant.character
    rec.require(not participant.planeswalked, f"{character.name} a déjà quitté le scénario.")
    rec.set(participant, planeswalked=True, carried_by=None, abandoned=False)
    rec.set_all(
        Participant.objects.filter(scenario=participant.scenario_id, carried_by=character), carried_by=None
    )
    rec.say(f"{character.name} transplane et quitte le scénario.", to=EVERYONE, about=character)


def carry(rec: Recorder, participant: Participant, carrier: Character) -> None:
    character = participant.character
    party = {member.character.pk: member for member in members(character.campaign)}
    porter = party.get(carrier.pk)
    rec.require(not character.life, f"{character.name} n’est pas KO.")
    rec.require(not Member(character, participant).gone, f"{character.name} a quitté le scénario.")
    rec.require(porter and porter.participant and not porter.gone, f"{carrier.name} n’est pas là.")
    rec.require(carrier.life, f"{carrier.name} est KO et ne peut porter personne.")
    for other in party.values():
        if other.carrier == carrier and other.character != character:
            rec.rule(False, f"{carrier.name} porte déjà {other.character.name}.")
    weights = f"{Weight(carrier.weight).label} contre {Weight(character.weight).label}".lower()
    rec.rule(
        carrying.can_carry(carrier.weight, character.weight),
        f"{carrier.name} ne peut pas soulever {character.name} (poids {weights}).",
    )
    _decide(rec, participant, carried_by=carrier)
    rec.say(f"{carrier.name} porte {character.name}.", to=EVERYONE, about=character)


def abandon(rec: Recorder, participant: Participant) -> None:
    character = participant.character
    rec.require(not character.life, f"{character.name} n’est pas KO.")
    _decide(rec, participant, abandoned=True)
    rec.say(f"Le groupe abandonne {character.name}, KO.", to=EVERYONE, about=character)


def _decide(rec: Recorder, participant: Participant, **fields: object) -> None:
    # Cleared first, so that repeating the decision of an earlier KO is still a change.
    rec.set(participant, carried_by=None, abandoned=False)
    rec.set(participant, **fields)


def _check_out_of_combat(rec: Recorder, participant: Participant) -> None:
    rec.require(participant.scenario.under_way, "Ce scénario n’est pas en cours.")
    name = participant.character.name
    rec.require(not participant.character.in_fight, f"{name} est en combat : cela se règle sur son écran.")


@action("play.planeswalk")
def leave(rec: Recorder, *, participant: Participant) -> None:
    _check_out_of_combat(rec, participant)
    rec.note(character=participant.character_id)
    planeswalk(rec, participant)
    for step in AFTER_LEAVING:
        step(rec, participant.character)


@action("play.carry")
def pick_up(rec: Recorder, *, participant: Participant, carrier: Character) -> None:
    _check_out_of_combat(rec, participant)
    carry(rec, participant, carrier)


@action("play.abandon")
def leave_behind(rec: Recorder, *, participant: Participant) -> None:
    _check_out_of_combat(rec, participant)
    abandon(rec, participant)
