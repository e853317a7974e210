"""Going back on a step: its entries are undone, and the step is open again."""

from django.db import transaction
from django.db.models import QuerySet

from campaigns.models import Campaign
from characters.models import Character
from scenarios.ending import drafts
from scenarios.ending.interlude import state
from scenarios.ending.interlude.state import State, Step
from tables.errors import Forceable, Refusal
from tables.journal import Actor, undo
from tables.journal.acting import lock
from tables.models import Entry, Line, Seat

_KINDS = {
    Step.HARVEST: ("ending.harvest",),
    Step.UPKEEP: ("ending.settle",),
    Step.EXPERIENCE: ("ending.spend", "ending.career"),
    Step.OCCUPATIONS: ("ending.occupy", "ending.pursue", "ending.rest", "ending.give_up"),
}


def entries(current: State, *steps: Step) -> QuerySet[Entry]:
    kinds = [kind for step in steps for kind in _KINDS[step]]
    rows = Entry.objects.standing().filter(table=current.character.campaign_id, kind__in=kinds)
    return rows.filter(data__contains=current.mark).order_by("-number")


def told(current: State, seat: Seat) -> dict[Step, list[str]]:
    """What each step has done so far."""
    lines = Line.objects.filter(entry__in=entries(current, *Step)).seen_by(seat)
    found = list(lines.values_list("entry__kind", "text"))
    return {step: [text for kind, text in found if kind in _KINDS[step]] for step in Step}


def reopen(actor: Actor, *, character: Character, step: Step) -> list[Entry]:
    """Undo the whole step or nothing, whoever filled it in. Returns the entries undone."""
    with transaction.atomic():
        lock(actor.seat.table_id)
        if drafts.replayed(actor):
            return []
        campaign = Campaign.objects.get(pk=character.campaign_id)
        if campaign.in_scenario and not (actor.seat.is_mj and actor.force):
            reason = "Le scénario suivant a commencé : ces choix sont acquis."
            raise Forceable(reason) if actor.seat.is_mj else Refusal(reason)
        if campaign.characters.filter(pk=character.pk, in_fight=True).exists():
            raise Refusal(f"{character.name} doit d’abord finir son combat.")
        undone = list(entries(state.of(character), step))
        if not undone:
            raise Refusal("Il n’y a rien à reprendre à cette étape.")
        # Only the MJ's undo may take with it the later entries that are in the way.
        take_back = undo.undo if actor.seat.is_mj else undo.revert
        for entry in undone:
            take_back(Actor(actor.seat, actor.key if entry is undone[-1] else "", actor.force), entry=entry)
        return undone
