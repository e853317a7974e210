"""Who did what in a scenario's fights. A fight's first line cannot say: people may still step aside."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from uuid import UUID

from rulebook import french
from scenarios.combat.models import Fighter
from scenarios.combat.queries.fights import names

Stance = Fighter.Stance
_FATES: dict[str, Callable[[Fighter], bool]] = {
    "Sans combattre": lambda row: not row.took_part,
    "En cours de route": lambda row: row.took_part and not row.throughout and row.stance == Stance.FIGHTING,
    "KO": lambda row: row.took_part and row.knocked_out,
    "Retrait": lambda row: row.took_part and row.stance == Stance.WITHDRAWN,
    "Fuite": lambda row: row.took_part and row.stance == Stance.FLED and not row.planeswalked,
    "Abandon": lambda row: row.stance == Stance.CONCEDED,
    "Transplanement": lambda row: row.planeswalked,
}


def accounts(fight_ids: list[str]) -> dict[UUID, list[str]]:
    rosters = defaultdict(list)
    for fighter in Fighter.objects.filter(fight__in=fight_ids).select_related("character", "fight"):
        rosters[fighter.fight_id].append(fighter)
    return {pk: [french.typeset(text) for text in _account(roster)] for pk, roster in rosters.items()}


def _account(roster: list[Fighter]) -> Iterator[str]:
    fight = roster[0].fight
    engaged = names([row for row in roster if row.took_part and fight.has_enemy])
    yield f"{fight.label} : {fight.title}{engaged and f', avec {engaged}'}."
    for fate, met in _FATES.items():
        if who := names(list(filter(met, roster))):
            yield f"{fate} : {who}."
