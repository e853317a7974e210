"""Where each character is, when the party may have split."""

from collections.abc import Collection
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from scenarios.play.models import Reveal
from scenarios.prep.kinds import STAGES
from tables.prepared import prepared


class Move(NamedTuple):
    pk: UUID
    item_id: UUID
    characters: list[UUID]


@prepared
def _moves(scenario_id: UUID) -> QuerySet[Reveal, Any]:
    reveals = Reveal.objects.filter(item__scenario=scenario_id, item__kind__in=STAGES, item__retired=False)
    shown = reveals.exclude(item__revealed=False, item__shown_to=[])
    return shown.order_by("-created_at").values_list("pk", "item", "characters")


def of(scenario_id: UUID, character_ids: Collection[UUID]) -> dict[UUID, Move]:
    found: dict[UUID, Move] = {}
    for move in map(Move._make, _moves(scenario_id)):
        for pk in set(move.characters or character_ids).intersection(character_ids):
            found.setdefault(pk, move)
    return found
