"""Starting, pausing and seating a scenario."""

from collections.abc import Sequence

from django.utils import timezone

from characters.actions import holdings
from characters.models import Character, Copy
from characters.queries import figures
from rulebook import french
from rulebook.terms import BardaState, Zone
from scenarios.play.models import Participant
from scenarios.play.queries import presence
from scenarios.prep.models import Scenario
from tables.audience import EVERYONE
from tables.journal import Recorder, action

NOT_UNDER_WAY = "Ce scénario n’est pas en cours."


@action("play.start")
def start(rec: Recorder, *, scenario: Scenario, seated: list[Character], restore: bool = True) -> None:
    """`seated` goes clockwise around the table."""
    campaign = scenario.campaign
    rec.require(scenario.state == Scenario.State.DRAFT, "Ce scénario a déjà commencé.")
    if other := presence.under_way(campaign):
        rec.require(False, f"Termine d’abord « {other.title} ».")
    rec.require(seated, "Choisis au moins un personnage.")
    rec.set(scenario, state=Scenario.State.RUNNING, started_at=timezone.now())
    rec.set(campaign, in_scenario=True)
    rec.set(rec.table, chapter=scenario.pk, phase=rec.table.phase + 1)
    names = french.listing(character.name for character in seated)
    rec.say(f"Le scénario « {scenario.title} » commence, avec {names}.", to=EVERYONE)
    _enter(
        rec, [Participant(scenario=scenario, character=c, position=n) for n, c in enumerate(seated)], restore
    )


def _enter(rec: Recorder, participants: Sequence[Participant], restore: bool) -> None:
    characters = [participant.character for participant in participants]
    computed = figures.figures(characters)
    consumed = Copy.objects.filter(holder__in=characters, zone=Zone.BARDA, barda_state=BardaState.CONSUMED)
    restored = list(consumed.select_related("printing__card")) if restore else []
    rec.create_all(participants)
    rec.set_all(restored, barda_state=BardaState.PRESENT)
    for character in characters:
        rec.require(character.is_active, f"{character.name} n’est pas en jeu.")
        rec.rule(not character.in_fight, f"{character.name} n’a pas terminé son combat.")
        rec.set(character, frozen_bonuses=computed[character.pk].card_bonuses)
        for secret in (False, True):
            if own := [copy for copy in restored if (copy.holder_id, copy.secret) == (character.pk, secret)]:
                text = f"{character.name} retrouve {holdings.describe(own)} dans son barda."
                rec.say(text, to=holdings.readers(character, own), about=character)


@action("play.join")
def join(rec: Recorder, *, scenario: Scenario, character: Character, restore: bool = True) -> None:
    rec.require(scenario.under_way, NOT_UNDER_WAY)
    scenario.watch("@participant")
    seated = list(scenario.participants.all())
    rec.require(all(row.character_id != character.pk for row in seated), f"{character.name} est déjà là.")
    position = max((row.position for row in seated), default=-1) + 1
    rec.say(f"{character.name} rejoint le scénario.", to=EVERYONE, about=character)
    _enter(
        rec,
        [Participant(scenario=scenario, character=character, position=position, missed_part=True)],
        restore,
    )


@action("play.seat")
def reseat(
    rec: Recorder, *, scenario: Scenario, seated: list[Participant], missed: list[Participant]
) -> None:
    rec.require(scenario.under_way, NOT_UNDER_WAY)
    if [row for position, row in enumerate(seated) if rec.set(row, position=position)]:
        rec.say(f"Autour de la table : {french.listing(row.character.name for row in seated)}.", to=EVERYONE)
    for row in seated:
        if rec.set(row, missed_part=row in missed):
            told = "a manqué une partie du scénario" if row in missed else "a joué tout le scénario"
            rec.say(f"{row.character.name} {told}.", to=EVERYONE, about=row.character)


@action("play.return")
def bring_back(rec: Recorder, *, participant: Participant) -> None:
    rec.require(participant.scenario.under_way, NOT_UNDER_WAY)
    character = participant.character
    if participant.planeswalked or participant.stranded:
        rec.rule(False, f"{character.name} a quitté le scénario pour de bon.")
        rec.set(participant, planeswalked=False, stranded=False, missed_part=True)
        rec.say(f"{character.name} revient dans le scénario.", to=EVERYONE, about=character)


@action("play.pause")
def pause(rec: Recorder, *, scenario: Scenario, paused: bool) -> None:
    rec.require(scenario.under_way, NOT_UNDER_WAY)
    if rec.set(scenario, state=Scenario.State.PAUSED if paused else Scenario.State.RUNNING):
        rec.say(f"Le scénario « {scenario.title} » {'est en pause' if paused else 'reprend'}.", to=EVERYONE)
