"""Cards that were played and whose effect the MJ has not settled yet."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone

from campaigns.models import Campaign
from cards.models import Printing
from rulebook import casting
from rulebook.terms import Loyalty
from scenarios.play.models import Moment, PlayedCard
from scenarios.play.queries.tests import LINGERS
from tables.models import Seat
from tables.prepared import prepared

SHOWN = 8
SHOWN_TO_PLAYERS = 2  # A card and its answer.


@dataclass(frozen=True)
class Played:
    """What those who saw it played may know."""

    pk: UUID
    who: str
    printing: Printing
    secret: bool
    intent: str
    x: int
    kind: str
    speed: int

    @property
    def speed_label(self) -> str:
        return casting.SPEEDS[self.speed]

    @property
    def answers(self) -> str:
        return casting.answers(self.speed)


@dataclass(frozen=True)
class Advice(Played):
    """With what the MJ needs to decide its effect."""

    paid_with: str
    is_double: bool
    countermagic: str
    loyalty: str
    obedience: str
    too_slow_for: str  # The card played just before, when this one could not answer it.


@prepared
def _unsettled(moment: Moment, seat_id: UUID | None) -> QuerySet[PlayedCard]:
    """Without a seat, the secret ones too."""
    rows = PlayedCard.objects.filter(**moment.fields(), settled=False)
    if seat_id:
        rows = rows.filter(Q(secret=False) | Q(character__seat=seat_id))
    return rows.select_related("printing__card", "character").order_by("-created_at")[:SHOWN]


def waiting(campaign: Campaign) -> list[Advice]:
    """For the MJ, latest first."""
    advice: list[Advice] = []
    for row in reversed(_unsettled(Moment.of(campaign), None)):
        advice.append(_advise(row, advice[-1] if advice else None))
    return advice[::-1]


def seen_by(campaign: Campaign, seat: Seat) -> list[Played]:
    """For a player, latest first. Those that the MJ never settles leave by themselves."""
    rows = _unsettled(Moment.of(campaign), seat.pk)[:SHOWN_TO_PLAYERS]
    return [_played(row) for row in rows if row.created_at > timezone.now() - LINGERS]


def _kind(row: PlayedCard) -> casting.Kind:
    # What is in the barda is already at hand, as a small object is.
    return casting.Kind(row.kind or casting.Kind.SMALL_OBJECT)


def _played(row: PlayedCard) -> Played:
    card, kind = row.printing.card, _kind(row)
    label = kind.label if row.kind else "Barda"
    speed = casting.speed(kind, card.types, card.keywords)
    return Played(row.pk, row.character.name, row.printing, row.secret, row.intent, row.x, label, speed)


def _advise(row: PlayedCard, previous: Played | None) -> Advice:
    played = _played(row)
    loyalty = Loyalty(row.loyalty) if row.loyalty else None
    outpaced = previous and not casting.can_answer(played.speed, previous.speed)
    return Advice(
        **vars(played),
        paid_with=row.paid_with,
        is_double=row.is_double,
        countermagic=_kind(row).countermagic,
        loyalty=loyalty.label if loyalty else "",
        obedience=casting.OBEDIENCE[loyalty] if loyalty else "",
        too_slow_for=previous.printing.card.name if previous and outpaced else "",
    )
