"""The party as the play screens show it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from characters.models import Character, Condition, Writings
from characters.queries import figures
from rulebook.decks import Legality
from rulebook.house import HouseRules
from scenarios.play.queries.presence import Member
from tables.models import Seat
from tables.prepared import prepared


@dataclass(frozen=True)
class Ailment:
    pk: UUID
    name: str
    effect: str
    public: bool


@dataclass(frozen=True)
class Standing:
    """A member, without the rows that hold secrets."""

    who: figures.Summary
    participant_id: UUID | None
    status: str
    gone: bool
    carrier_id: UUID | None


@dataclass(frozen=True)
class Companion(Standing):
    """What the whole party may know, plus the états that the reading seat may see."""

    totals: tuple[tuple[str, int], ...]
    attack: int
    defence: int
    ailments: tuple[Ailment, ...]


@dataclass(frozen=True)
class Dossier:
    """A companion, with what the MJ also needs at a glance."""

    public: Companion
    gold: int
    deck: figures.DeckStatus | None  # A playable one if there is any.
    mission: str

    @property
    def legality(self) -> Legality | None:
        return self.deck.legality if self.deck else None

    @property
    def playable(self) -> bool:
        return bool(self.deck and self.deck.playable)


def standing(member: Member) -> Standing:
    return Standing(
        who=figures.summary(member.character),
        participant_id=member.participant.pk if member.participant else None,
        status=member.status,
        gone=member.gone,
        carrier_id=member.carrier.pk if member.carrier else None,
    )


def companions(party: Sequence[Member], seat: Seat) -> list[Companion]:
    characters = [member.character for member in party]
    computed = figures.figures(characters, seat)
    ailments = _ailments(characters, seat)
    return [
        Companion(
            **vars(standing(member)),
            totals=tuple((total.label, total.total) for total in own.characteristics.values()),
            attack=own.attack.total,
            defence=own.defence.total,
            ailments=tuple(ailments[member.character.pk]),
        )
        for member in party
        for own in [computed[member.character.pk]]
    ]


@prepared
def _conditions(character_ids: list[UUID], seat_id: UUID, is_mj: bool) -> QuerySet[Condition, Any]:
    rows = Condition.objects.filter(character__in=character_ids)
    if not is_mj:
        own = Q(visibility=Condition.Visibility.OWNER, character__seat=seat_id)
        rows = rows.filter(own | Q(visibility=Condition.Visibility.PARTY))
    return rows.values_list("pk", "character", "name", "effect", "visibility")


def _ailments(characters: Sequence[Character], seat: Seat) -> dict[UUID, list[Ailment]]:
    rows = _conditions([character.pk for character in characters], seat.pk, seat.is_mj)
    found = defaultdict(list)
    for pk, character_id, name, effect, visibility in rows:
        found[character_id].append(Ailment(pk, name, effect, visibility == Condition.Visibility.PARTY))
    return found


@prepared
def _missions(character_ids: list[UUID]) -> QuerySet[Writings, Any]:
    return Writings.objects.filter(pk__in=character_ids).values_list("pk", "mission")


def dossiers(party: Sequence[Member], mj: Seat, rules: HouseRules) -> list[Dossier]:
    characters = [member.character for member in party]
    decks = figures.deck_statuses(characters, rules)
    missions = dict(_missions(list(decks)))
    return [
        Dossier(
            companion,
            character.gold,
            max(decks[character.pk], key=lambda status: status.playable, default=None),
            missions.get(character.pk, ""),
        )
        for character, companion in zip(characters, companions(party, mj), strict=True)
    ]
