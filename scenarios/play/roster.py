"""The party as the play screens show it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q

from characters import figures
from characters.models import Character, Condition, Writings
from rulebook.house import HouseRules
from scenarios.play.presence import Member
from tables.models import Seat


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

    totals: list[tuple[str, int]]
    attack: int
    defence: int
    ailments: list[Ailment]


@dataclass(frozen=True)
class Dossier:
    """A companion, with what the MJ also needs at a glance."""

    public: Companion
    gold: int
    deck: figures.DeckStatus | None  # A playable one if there is any.
    mission: str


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
    computed = figures.figures(characters)
    ailments = _ailments(characters, seat)
    return [
        Companion(
            **vars(standing(member)),
            totals=[(total.label, total.total) for total in own.characteristics.values()],
            attack=own.attack.total,
            defence=own.defence.total,
            ailments=ailments[member.character.pk],
        )
        for member in party
        for own in [computed[member.character.pk]]
    ]


def _ailments(characters: Sequence[Character], seat: Seat) -> dict[UUID, list[Ailment]]:
    rows = Condition.objects.filter(character__in=[character.pk for character in characters])
    if not seat.is_mj:
        own = Q(visibility=Condition.Visibility.OWNER, character__seat=seat.pk)
        rows = rows.filter(own | Q(visibility=Condition.Visibility.PARTY))
    found = defaultdict(list)
    for pk, character_id, name, effect, visibility in rows.values_list(
        "pk", "character", "name", "effect", "visibility"
    ):
        found[character_id].append(Ailment(pk, name, effect, visibility == Condition.Visibility.PARTY))
    return found


def dossiers(party: Sequence[Member], mj: Seat, rules: HouseRules) -> list[Dossier]:
    characters = [member.character for member in party]
    decks = figures.deck_statuses(characters, rules)
    missions = dict(Writings.objects.filter(pk__in=decks).values_list("pk", "mission"))
    return [
        Dossier(
            companion,
            character.gold,
            max(decks[character.pk], key=lambda status: status.playable, default=None),
            missions.get(character.pk, ""),
        )
        for character, companion in zip(characters, companions(party, mj), strict=True)
    ]
