from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import CharField, Q, QuerySet, Value

from characters.models import Character, Condition, Until
from rulebook.terms import Loyalty
from scenarios.play.models import PlayedCard
from tables.models import Seat
from tables.prepared import prepared


class Ongoing(NamedTuple):
    pk: UUID
    name: str
    who: str
    until: str
    loyalty: str
    secret: bool

    @property
    def details(self) -> str:
        return " · ".join([self.who, *([f"loyauté {Loyalty(self.loyalty).label}"] if self.loyalty else [])])

    @property
    def end(self) -> str:
        return str(Until(self.until).label)


def _lasting(model: Any, campaign_id: UUID) -> QuerySet[Any]:
    rows = model.objects.filter(character__campaign=campaign_id, character__status=Character.Status.ACTIVE)
    lasting: QuerySet[Any] = rows.exclude(until="").order_by()
    return lasting


@prepared
def _rows(campaign_id: UUID, seat_id: UUID, is_mj: bool) -> QuerySet[Any]:
    cards, conditions = _lasting(PlayedCard, campaign_id), _lasting(Condition, campaign_id)
    public = Q(visibility=Condition.Visibility.PARTY)
    if not is_mj:
        own = Q(character__seat=seat_id)
        cards = cards.filter(own | Q(secret=False))
        conditions = conditions.filter(public | (own & Q(visibility=Condition.Visibility.OWNER)))
    return cards.values_list(
        "pk", "printing__card__name", "character__name", "until", "loyalty", "secret"
    ).union(
        conditions.annotate(loyalty=Value("", CharField()), secret=~public).values_list(
            "pk", "name", "character__name", "until", "loyalty", "secret"
        )
    )


def seen_by(seat: Seat) -> list[Ongoing]:
    return sorted(
        map(Ongoing._make, _rows(seat.table_id, seat.pk, seat.is_mj)), key=lambda row: (row.who, row.name)
    )
