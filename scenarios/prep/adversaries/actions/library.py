from uuid import UUID

from django.db import transaction

from campaigns.models import Campaign
from scenarios.prep.actions import cards
from scenarios.prep.models import Adversary
from tables.audience import MJ_ONLY
from tables.journal import Recorder, action
from tables.journal.acting import lock
from world.actions.entries import pick_or_add


@transaction.atomic
def create(*, campaign: Campaign, adversary_id: UUID, entry: str, plane: str) -> Adversary:
    """A name that the world does not know makes a faction."""
    lock(campaign.pk)
    whose = pick_or_add(campaign, ["faction", "npc"], entry, plane)
    assert whose
    fields = {"title": whose.name, "entry": whose, "plane": plane or whose.plane}
    made, _ = Adversary.everything.get_or_create(pk=adversary_id, campaign=campaign, defaults=fields)
    cards.changed(made)
    return made


@action("prep.discard_adversary")
def discard(rec: Recorder, *, adversary: Adversary) -> None:
    if rec.set(adversary, retired=True):
        rec.say(f"« {adversary.title} » passe à la corbeille.", to=MJ_ONLY)


@action("prep.recover_adversary")
def recover(rec: Recorder, *, adversary: Adversary) -> None:
    if rec.set(adversary, retired=False):
        rec.say(f"« {adversary.title} » sort de la corbeille.", to=MJ_ONLY)
