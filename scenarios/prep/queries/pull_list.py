"""Cartes à sortir: the real cards that a scenario needs, in the order that they are stored."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q, QuerySet, Sum

from cards import basics
from cards.models import Printing
from cards.picks import Pick
from rulebook import french
from scenarios.prep.kinds import REWARD_CARDS
from scenarios.prep.models import ItemCard, Scenario
from shops.box.queries import inventory, locations
from shops.models import Stock
from shops.proposals.queries import shortfalls
from world.models import EntryCard

NO_BOX, UNSORTED, MISSING = "Cartes à préparer", "Sans rangement", "Absentes de ta boîte"


def _unspent() -> QuerySet[ItemCard]:
    """A reward that has been paid is now among a character's cards."""
    return ItemCard.objects.filter(item__retired=False).exclude(item__paid=True, role__in=REWARD_CARDS)


@locations.provider
def reserved(owner_id: UUID) -> locations.Outlet:
    """A scenario's shops are left out: the box already counts every shelf."""
    planned = Scenario.objects.filter(
        ~Q(state=Scenario.State.FINISHED), campaign__mj=owner_id, campaign__retired=False
    )
    return locations.Outlet(
        _unspent().filter(item__scenario__in=planned),
        Sum("quantity"),
        "en réserve pour « {} »",
        "item__scenario__title",
        "item__scenario__campaign__name",
    )


@dataclass(frozen=True)
class Pull:
    printing: Printing
    quantity: int
    uses: str
    contested: bool  # Also promised elsewhere, beyond what the box holds.


def _needs(scenario: Scenario, stock: Iterable[Stock]) -> list[tuple[Printing, int, str]]:
    """With what each is for."""
    prepared = _unspent().filter(item__scenario=scenario).select_related("item", "printing__card")
    needs = [(row.printing, row.quantity, row.item.title) for row in prepared.order_by("item__position")]
    # An item that predates its entry has the same card.
    carried = EntryCard.objects.filter(entry__in=scenario.items.filter(kind="npc").values("entry"))
    needs += [
        need
        for row in carried.select_related("entry", "printing__card")
        if (need := (row.printing, row.quantity, row.entry.name)) not in needs
    ]
    return needs + [(line.printing, line.quantity or 1, line.shop.name) for line in stock]


def missing(scenario: Scenario, stock: Iterable[Stock]) -> Counter[UUID]:
    """By card, what the box lacks or has promised elsewhere. Without a box, all but the basic lands."""
    owner_id = scenario.campaign.mj_id
    picks = [Pick(printing, quantity) for printing, quantity, _ in _needs(scenario, stock)]
    found: Counter[UUID] = Counter()
    if locations.keeps_box(owner_id):
        cards = {pick.printing.pk: pick.printing.card_id for pick in picks}
        for printing, copies in shortfalls.missing(owner_id, picks, counted=True).items():
            found[cards[printing]] += copies
    else:
        for pick in picks:
            found[pick.printing.card_id] += 0 if pick.printing.card.is_basic else pick.quantity
    return +found


def by_place(scenario: Scenario, stock: Iterable[Stock]) -> list[tuple[str, list[Pull]]]:
    owner_id = scenario.campaign.mj_id
    needs = _needs(scenario, stock)
    printings = {printing.card_id: printing for printing, _, _ in needs}
    uses: dict[UUID, Counter[str]] = defaultdict(Counter)
    for printing, quantity, use in needs:
        uses[printing.card_id][use] += quantity
    stored = inventory.places_of(owner_id, uses)
    short = locations.shortages(owner_id, uses)
    has_box = locations.keeps_box(owner_id)
    found: dict[str, list[Pull]] = defaultdict(list)
    for card_id, printing in sorted(printings.items(), key=lambda pair: pair[1].card.folded):
        told = ", ".join(
            use if len(uses[card_id]) == 1 else f"{use} ({n})" for use, n in uses[card_id].items()
        )
        total = left = uses[card_id].total()
        unlisted = card_id in basics.CARD_IDS.values() and not stored[card_id]
        contested = short[card_id] > max(0, total - sum(held for _, held in stored[card_id]))
        for place, held in stored[card_id]:
            if taken := min(left, held):
                found[place or UNSORTED].append(Pull(printing, taken, told, contested))
                left -= taken
        if left:
            found[NO_BOX if not has_box else UNSORTED if unlisted else MISSING].append(
                Pull(printing, left, told, False)
            )
    return sorted(
        found.items(), key=lambda pair: (pair[0] == MISSING, pair[0] == UNSORTED, french.fold(pair[0]))
    )
