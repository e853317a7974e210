from collections.abc import Collection
from uuid import UUID

from django.db.models import F, Q

from campaigns.models import Campaign
from characters.models import Character
from shops.box.queries.handover import Hands, copies, pending
from tables.audience import MJ_ONLY
from tables.live import signals


def record(campaign: Campaign, copy_ids: Collection[UUID], character: Character | None) -> Hands:
    """Note that these cards are now in this character's hands, or the MJ's. Returns where they were."""
    moved = copies(campaign).filter(pk__in=copy_ids)
    before = {
        str(copy): str(hands or "")
        for copy, hands in moved.values_list("pk", "in_hands_of")
        if hands != (character and character.pk)
    }
    moved.update(in_hands_of=character)
    signals.send(campaign.pk, ["handover"], to=MJ_ONLY)
    return before


def settle(campaign: Campaign, copy_ids: Collection[UUID]) -> Hands:
    """Note that these cards are all where the sheets say. Returns where they were."""
    moved = pending(campaign).filter(pk__in=copy_ids)
    before = {str(copy): str(hands or "") for copy, hands in moved.values_list("pk", "in_hands_of")}
    settled = copies(campaign).filter(pk__in=list(before))
    gone = Q(retired=True) | Q(holder__retired=True)
    settled.filter(gone).update(in_hands_of=None)
    settled.exclude(gone).update(in_hands_of=F("holder"))
    signals.send(campaign.pk, ["handover"], to=MJ_ONLY)
    return before


def revert(campaign: Campaign, before: Hands) -> None:
    for hands in set(before.values()):
        ids = [copy for copy in before if before[copy] == hands]
        copies(campaign).filter(pk__in=ids).update(in_hands_of=hands or None)
    signals.send(campaign.pk, ["handover"], to=MJ_ONLY)
