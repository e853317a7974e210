"""Who is in the scenario, and what becomes of those who are KO."""

from collections.abc import Callable

from characters.models import Character
from rulebook import carrying
from rulebook.terms import Weight
from scenarios.play.models import Attempt, Participant
from scenarios.play.queries.presence import Member, hindrance, members
from tables.audience import EVERYONE
from tables.journal import Recorder, action

# Steps run when someone planeswalks: after a KO in a fight, it costs cards.
AFTER_LEAVING: list[Callable[[Recorder, Character], None]] = []


def check_able(rec: Recorder, character: Character) -> None:
    """The rules that stop a character from acting out of combat."""
    rec.objection(hindrance(character))


def planeswalk(rec: Recorder, participant: Participant) -> None:
    """End this character's scenario. Whoever they carried is put down."""
    character = participant.character
    rec.require(not participant.planeswalked, f"{character.name} a déjà quitté le scénario.")
    rec.set(participant, planeswalked=True, carried_by=None, abandoned=False)
    character.watch("@participant.carried_by")
    rec.set_all(
        Participant.objects.filter(scenario=participant.scenario_id, carried_by=character), carried_by=None
    )
    rec.say(f"{character.name} transplane et quitte le scénario.", to=EVERYONE, about=character)
    drop_tests(rec, character)
    for step in AFTER_LEAVING:
        step(rec, character)


def drop_tests(rec: Recorder, character: Character) -> None:
    """No test waits for someone who has left."""
    character.watch("@attempt", "@attempt.outcome")
    rec.retire(*Attempt.objects.filter(character=character, outcome=""))


def carry(rec: Recorder, participant: Participant, carrier: Character) -> None:
    character = participant.character
    party = {member.character.pk: member for member in members(character.campaign)}
    porter = party.get(carrier.pk)
    rec.require(character.is_ko, f"{character.name} n’est pas KO.")
    rec.require(not Member(character, participant).gone, f"{character.name} a quitté le scénario.")
    rec.require(porter and porter.participant and not porter.gone, f"{carrier.name} n’est pas là.")
    rec.require(not carrier.is_ko, f"{carrier.name} est KO et ne peut porter personne.")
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
    rec.require(character.is_ko, f"{character.name} n’est pas KO.")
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


@action("play.carry")
def pick_up(rec: Recorder, *, participant: Participant, carrier: Character) -> None:
    _check_out_of_combat(rec, participant)
    carry(rec, participant, carrier)


@action("play.abandon")
def leave_behind(rec: Recorder, *, participant: Participant) -> None:
    _check_out_of_combat(rec, participant)
    abandon(rec, participant)
