from collections.abc import Collection
from uuid import UUID

from campaigns.models import Campaign
from characters.models import Character
from shops.box.queries.handover import Hands, copies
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


def revert(campaign: Campaign, before: Hands) -> None:
    for hands in set(before.values()):
        ids = [copy for copy in before if before[copy] == hands]
        copies(campaign).filter(pk__in=ids).update(in_hands_of=hands or None)
    signals.send(campaign.pk, ["handover"], to=MJ_ONLY)
