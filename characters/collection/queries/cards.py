"""What the screens show of a character's cards."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, Q, QuerySet

from campaigns import queries as campaigns
from campaigns.models import Campaign
from cards import operators
from cards.lists.lines import BARDA, SIDEBOARD
from cards.models import Printing
from cards.picks import Pick
from characters.collection.queries.stacks import LISTED
from characters.models import Character, Copy, Deck
from rulebook import french
from rulebook.terms import CardType, Zone
from tables.models import Change, Entry

NONE = "-"  # A filter's value for "colourless" or "no plan".
IN_A_DECK = "deck"


def narrowed(copies: QuerySet[Copy], wanted: Mapping[str, Any]) -> QuerySet[Copy]:
    """Apply a `Filters` form's values."""
    copies = copies.filter(operators.among_few(wanted.get("q", ""), "printing__"))
    if zone := wanted.get("zone"):
        copies = copies.filter(LISTED) if zone == IN_A_DECK else copies.filter(~LISTED, zone=zone)
    if colour := wanted.get("couleur"):
        coloured = (
            Q(printing__card__colours="") if colour == NONE else Q(printing__card__colours__contains=colour)
        )
        copies = copies.filter(coloured)
    if kind := wanted.get("type"):
        copies = copies.filter(printing__card__types__contains=[kind])
    if plane := wanted.get("plan"):
        copies = copies.filter(plane="" if plane == NONE else plane)
    if skill := wanted.get("competence"):
        copies = copies.filter(in_skill=skill == "oui")
    return copies


def planes_of(copies: QuerySet[Copy]) -> list[str]:
    return sorted(copies.exclude(plane="").values_list("plane", flat=True).distinct(), key=french.fold)


def known_planes(campaign: Campaign, *others: str) -> list[str]:
    homes = campaign.characters.values_list("home_plane", flat=True)
    return campaigns.known_planes(campaign, *homes, *others)


def allies(copies: QuerySet[Copy]) -> QuerySet[Copy]:
    creatures = copies.filter(zone=Zone.BARDA, printing__card__types__contains=[CardType.CREATURE.value])
    return creatures.select_related("printing__card").order_by("printing__card__folded")


def tally(copies: QuerySet[Copy]) -> dict[str, int]:
    return copies.aggregate(
        total=Count("pk"),
        skilled=Count("pk", filter=Q(in_skill=True)),
        characteristics=Count("pk", filter=~Q(characteristic="")),
        unreviewed=Count("pk", filter=Q(reviewed=False)),
    )


def last_entry(campaign: Campaign) -> int:
    numbers = (
        Entry.objects.filter(table=campaign.table_id).order_by("-number").values_list("number", flat=True)
    )
    return numbers.first() or 0


def under_review(copies: QuerySet[Copy], campaign: Campaign, since: int) -> QuerySet[Copy]:
    """The cards to review, and those reviewed after that entry: a row stays while the MJ works on it."""
    recent = Change.objects.filter(entry__table=campaign.table_id, entry__number__gt=since, field="reviewed")
    return copies.filter(Q(reviewed=False) | Q(pk__in=recent.values("subject")))


@dataclass(frozen=True)
class Holder:
    character: Character
    total: int
    unreviewed: int


def holders(campaign: Campaign) -> list[Holder]:
    """Every character who is in play or still has cards."""
    standing = Q(copies__retired=False)
    rows = campaign.characters.annotate(
        total=Count("copies", filter=standing),
        unreviewed=Count("copies", filter=standing & Q(copies__reviewed=False)),
    ).order_by("created_at")
    return [
        Holder(row, row.total, row.unreviewed) for row in rows if row.total or row.is_active or row.is_draft
    ]


_SECTIONS: dict[str, str] = {Zone.BARDA: BARDA}


def typed_copies(campaign: Campaign) -> QuerySet[Copy]:
    held = Copy.objects.filter(
        holder__campaign=campaign, holder__retired=False, printing__card__typed_in=True
    )
    return held.select_related("printing__card").order_by("printing__card__folded")


def as_picks(copies: QuerySet[Copy], deck: Deck | None) -> list[Pick]:
    """For an export. The plan goes with each card, since the MJ may have changed it."""
    if deck:
        copies = copies.filter(decks__contains=[deck.pk])
    held = copies.annotate(listed=LISTED).order_by("printing__card__folded", "printing", "plane")
    rows = [
        (printing, plane, "" if listed else _SECTIONS.get(zone, SIDEBOARD))
        for printing, plane, zone, listed in held.values_list("printing", "plane", "zone", "listed")
    ]
    printings = Printing.objects.select_related("card").in_bulk({printing for printing, *_ in rows})
    return [
        Pick(printings[printing], quantity, section, extra={"plane": plane} if plane else {})
        for (printing, plane, section), quantity in Counter(rows).items()
    ]


def set_aside(copies: QuerySet[Copy]) -> QuerySet[Copy]:
    return copies.filter(zone=Zone.ASIDE).select_related("printing__card").order_by("printing__card__folded")


def unreviewed(campaign: Campaign) -> QuerySet[Copy]:
    return Copy.objects.filter(holder__campaign=campaign, reviewed=False)
