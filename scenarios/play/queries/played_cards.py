"""Played cards as the MJ sees them while deciding their effect."""

from dataclasses import dataclass

from django.db.models import QuerySet

from campaigns.models import Campaign
from rulebook import casting
from rulebook.terms import Loyalty
from scenarios.play.models import Moment, PlayedCard
from tables.prepared import prepared

SHOWN = 8


@dataclass(frozen=True)
class Advice:
    played: PlayedCard
    kind: str
    speed: int
    countermagic: str
    loyalty: str
    obedience: str
    too_slow_for: str  # The card played just before, when this one could not answer it.

    @property
    def speed_label(self) -> str:
        return casting.SPEEDS[self.speed]


@prepared
def _unsettled(moment: Moment) -> QuerySet[PlayedCard]:
    rows = PlayedCard.objects.filter(**moment.fields(), settled=False)
    return rows.select_related("printing__card", "character").order_by("-created_at")[:SHOWN]


def waiting(campaign: Campaign) -> list[Advice]:
    """Latest first."""
    latest = _unsettled(Moment.of(campaign))
    advice: list[Advice] = []
    for played in reversed(latest):
        advice.append(_advise(played, advice[-1] if advice else None))
    return advice[::-1]


def _advise(played: PlayedCard, previous: Advice | None) -> Advice:
    card = played.printing.card
    # What is in the barda is already at hand, as a small object is.
    kind = casting.Kind(played.kind or casting.Kind.SMALL_OBJECT)
    speed = casting.speed(kind, card.types, card.keywords)
    loyalty = Loyalty(played.loyalty) if played.loyalty else None
    outpaced = previous and not casting.can_answer(speed, previous.speed)
    return Advice(
        played,
        kind=kind.label if played.kind else "Barda",
        speed=speed,
        countermagic=kind.countermagic,
        loyalty=loyalty.label if loyalty else "",
        obedience=casting.OBEDIENCE[loyalty] if loyalty else "",
        too_slow_for=previous.played.printing.card.name if previous and outpaced else "",
    )
