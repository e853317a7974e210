"""The real cards that must change hands for the table to match the sheets. It needs no box."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import BooleanField, Exists, F, Func, OuterRef, Q, QuerySet
from django.utils import timezone

from campaigns.models import Campaign
from characters.models import Character, Copy
from rulebook import french
from rulebook.terms import Origin
from shops.box.queries import inventory
from tables.models import Change

# {copy id: id of the character who has the cardboard, or "" for the MJ}, in a form fit for JSON.
Hands = dict[str, str]
MOST_LISTED = 600
_NIGHT = timedelta(hours=6)  # What happens before six in the morning belongs to the evening before.
_FROM_THE_TABLE = Q(entry__data__has_key="in_hand") | Q(
    entry__kind__in=["collection.accept_recount", "characters.import"]
)


@dataclass
class Move:
    name: str
    why: str
    at: datetime
    detail: str
    copies: list[str] = field(default_factory=list)


@dataclass
class Errand:
    character: Character
    give: list[Move] = field(default_factory=list)
    take: list[Move] = field(default_factory=list)


@dataclass
class Evening:
    day: date
    scenarios: list[str] = field(default_factory=list)
    errands: list[Errand] = field(default_factory=list)

    @property
    def copies(self) -> list[str]:
        return [copy for errand in self.errands for move in errand.give + errand.take for copy in move.copies]


class _Cause(NamedTuple):
    """The last change that moved a copy, or that retired its holder."""

    at: datetime
    field: str = ""  # Empty for its creation.
    undoes: UUID | None = None
    chapter: UUID | None = None


def copies(campaign: Campaign | UUID) -> QuerySet[Copy]:
    # An array of holders: for a join, PostgreSQL may read the cards of every campaign.
    holders = ArraySubquery(Character.everything.filter(campaign=campaign).order_by().values("pk"))
    held = Func(
        "holder", holders, arg_joiner=" = ANY(", template="%(expressions)s)", output_field=BooleanField()
    )
    return Copy.everything.filter(held)


def pending(campaign: Campaign | UUID) -> QuerySet[Copy]:
    """A pile entered from the table and then undone never moved: there is nothing to take back."""
    gone = Q(retired=True) | Q(holder__retired=True)
    entered = Change.objects.filter(
        _FROM_THE_TABLE, subject=OuterRef("pk"), op=Change.Op.CREATE, entry__undone_by__isnull=False
    )
    unmoved = Q(Exists(entered), fate="", in_hands_of=F("holder"))
    return copies(campaign).filter(
        (gone & Q(in_hands_of__isnull=False) & ~unmoved) | (~gone & ~Q(in_hands_of=F("holder")))
    )


def backlog(campaign: Campaign, before: datetime) -> QuerySet[Copy]:
    """Cards that were never ticked as handed over: they pile up for an MJ who does without the list."""
    return pending(campaign).filter(in_hands_of=None, created_at__lt=before)


def listed_since(campaign: Campaign) -> datetime | None:
    """Where the backlog starts, if there is more than a page can list."""
    dates = backlog(campaign, timezone.now()).order_by("-created_at").values_list("created_at", flat=True)
    return dates[MOST_LISTED - 1 :].first()


def evenings(campaign: Campaign, since: datetime | None = None) -> list[Evening]:
    """The latest first, without the backlog from before `since`."""
    columns = ("pk", "retired", "holder", "in_hands_of", "lender", "secret", "origin", "fate", "created_at")
    listed = pending(campaign).exclude(in_hands_of=None, created_at__lt=since) if since else pending(campaign)
    rows = (
        listed.annotate(card=F("printing__card"), name=F("printing__card__name"))
        .order_by("printing__card__folded", "pk")
        .values_list(*columns, "card", "name", named=True)
    )
    characters = Character.everything.filter(campaign=campaign).order_by("created_at").in_bulk()
    causes = _causes([*(row.pk for row in rows), *(key for key, one in characters.items() if one.retired)])
    places = inventory.places_of(campaign.mj_id, {row.card for row in rows})
    titles: dict[UUID | None, str] = dict(campaign.scenarios.values_list("pk", "title"))
    found: dict[date, Evening] = {}
    moves: dict[tuple[date, UUID, bool], dict[tuple[UUID, str, str], Move]] = defaultdict(dict)
    for row in rows:
        left = characters[row.holder].retired and not row.retired
        giving = not (row.retired or left)
        cause = causes.get(row.holder if left else row.pk, _Cause(row.created_at))
        at = timezone.localtime(cause.at)
        day = (at - _NIGHT).date()
        evening = found.setdefault(day, Evening(day))
        if (title := titles.get(cause.chapter)) and title not in evening.scenarios:
            evening.scenarios.append(title)
        where = ", ".join(place for place, _ in places[row.card] if place)
        if giving and row.in_hands_of:
            where = f"Des mains {french.of(characters[row.in_hands_of].name)}"
        detail = " · ".join(filter(None, ["En secret" if giving and row.secret else "", where]))
        why = "Personnage supprimé" if left else _why(row, cause)
        group = moves[day, row.holder if giving else row.in_hands_of, giving]
        move = group.setdefault((row.card, why, detail), Move(row.name, why, at, detail))
        move.at = max(move.at, at)
        move.copies.append(str(row.pk))
    for day, evening in found.items():
        for key, character in characters.items():
            give, take = (list(moves[day, key, giving].values()) for giving in (True, False))
            if give or take:
                evening.errands.append(Errand(character, give, take))
    return [found[day] for day in sorted(found, reverse=True)]


def _causes(subjects: list[UUID]) -> dict[UUID, _Cause]:
    moving = Q(op=Change.Op.CREATE) | Q(op=Change.Op.SET, field__in=["holder", "retired"])
    last = Change.objects.filter(moving, subject__in=subjects).order_by("subject", "-id").distinct("subject")
    rows = last.values_list("subject", "entry__at", "field", "entry__undoes", "entry__chapter")
    return {row[0]: _Cause(*row[1:]) for row in rows}


def _why(copy: Any, cause: _Cause) -> str:
    if cause.undoes:
        return "Action annulée"
    if copy.retired:
        return Copy.Fate(copy.fate).label if copy.fate else "Action annulée"
    if cause.field == "holder":
        return "Prêt" if copy.lender else "Passée d’un joueur à l’autre"
    return "Récupérée" if cause.field else Origin(copy.origin).label
