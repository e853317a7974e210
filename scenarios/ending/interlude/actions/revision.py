"""Going back on a step: its entries are undone, and the step is open again."""

from django.db import transaction

from campaigns.models import Campaign
from characters.models import Character
from scenarios.ending.interlude.queries import state
from scenarios.ending.interlude.queries.revision import entries
from scenarios.ending.interlude.queries.state import Step
from tables.errors import Forceable, Refusal
from tables.journal import Actor, undo
from tables.journal.acting import lock
from tables.models import Entry


def reopen(actor: Actor, *, character: Character, step: Step) -> list[Entry]:
    """Undo the whole step or nothing, whoever filled it in. Returns the entries undone."""
    with transaction.atomic():
        lock(actor.seat.table_id)
        if actor.replayed():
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
        undo.revert(actor, *undone)
        return undone
