"""Tests as a screen shows them: those still waiting for a die, and for a while the latest one."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet, Subquery
from django.utils import timezone

from campaigns.models import Campaign
from characters.models import Character
from rulebook import dice, french, trials
from rulebook.house import HouseRules
from rulebook.terms import Characteristic
from rulebook.trials import Difficulty, Outcome
from scenarios.play.models import Attempt, Moment, Trial
from tables.models import Seat
from tables.prepared import prepared

LINGERS = timedelta(minutes=15)


@dataclass(frozen=True)
class Odds:
    name: str
    value: int
    dice: str
    percent: str
    per_mille: int
    settled: str  # The outcome's label when no roll is needed.


@dataclass(frozen=True)
class Row:
    pk: UUID
    odds: Odds
    results: str
    outcome: Outcome | None
    may_roll: bool


@dataclass
class Board:
    pk: UUID
    title: str
    label: str
    public: bool
    rows: list[Row] = field(default_factory=list)

    @property
    def waiting(self) -> int:
        return sum(not row.outcome for row in self.rows)


def odds(name: str, value: int, difficulty: Difficulty, threshold: int | None, rules: HouseRules) -> Odds:
    chance = trials.chance(value, difficulty, threshold, rules)
    settled = trials.without_roll(value, difficulty, threshold)
    thrown = "" if settled else str(difficulty.dice)
    return Odds(
        name, value, thrown, dice.percent(chance), int(chance * 1000), settled.label if settled else ""
    )


@prepared
def _attempts(moment: Moment, seat_id: UUID, is_mj: bool, since: datetime) -> QuerySet[Attempt, Any]:
    readable = Attempt.objects.filter(**moment.fields("trial__"))
    readable = readable.exclude(~Q(character__status=Character.Status.ACTIVE), outcome="")
    if not is_mj:
        own = Q(trial__visibility=Trial.Visibility.OWNER, character__seat=seat_id)
        readable = readable.filter(own | Q(trial__visibility=Trial.Visibility.PARTY))
    latest = Subquery(readable.filter(created_at__gt=since).order_by("-created_at").values("trial")[:1])
    return (
        readable.filter(Q(trial=latest) | Q(trial__in=readable.filter(outcome="").values("trial")))
        .filter(trial__closed=False)
        .order_by("-trial__created_at", "created_at")
        .values_list(
            *(
                "pk",
                "difficulty",
                "value",
                "secret_bonus",
                "results",
                "outcome",
                "character__name",
                "character__seat",
            ),
            *("trial", "trial__characteristic", "trial__label", "trial__threshold", "trial__visibility"),
        )
    )


def boards(campaign: Campaign, seat: Seat) -> list[Board]:
    rows = _attempts(Moment.of(campaign), seat.pk, seat.is_mj, timezone.now() - LINGERS)
    found: dict[UUID, Board] = {}
    rules = campaign.rules
    for pk, difficulty, value, secret_bonus, results, outcome, name, seat_id, *trial in rows:
        hidden = 0 if seat.is_mj or seat_id == seat.pk else secret_bonus
        trial_id, characteristic, label, threshold, visibility = trial
        title = f"Test {french.of(Characteristic(characteristic).label)}"
        board = found.setdefault(
            trial_id, Board(trial_id, title, label, visibility == Trial.Visibility.PARTY)
        )
        board.rows.append(
            Row(
                pk,
                odds(
                    name,
                    max(0, value - hidden),
                    Difficulty(difficulty),
                    None if results else threshold,
                    rules,
                ),
                "" if hidden else trials.shown(results, rules),
                Outcome(outcome) if outcome else None,
                may_roll=not outcome and (seat.is_mj or seat_id == seat.pk),
            )
        )
    return list(found.values())
