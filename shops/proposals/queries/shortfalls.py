"""What a box lacks for some cards, and what it has instead."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Protocol
from uuid import UUID

from django.db.models import Q

from cards import basics
from cards.models import Printing
from characters.models import Character
from rulebook import drawing
from rulebook.wares import CardFacts
from shops.box.queries import locations
from shops.proposals.queries import pool

_MOST_COMPARED = 2000


class Wanted(Protocol):
    @property
    def printing(self) -> Printing: ...
    @property
    def quantity(self) -> int: ...


@dataclass(frozen=True)
class Shortfall:
    missing: int
    substitute: Printing | None = None
    covered: int = 0  # How many of the missing copies the substitute can stand for.
    in_skill: bool = False  # The substitute, for someone of the party.


def missing(owner_id: UUID, picks: Iterable[Wanted], *, counted: bool = False) -> Counter[UUID]:
    """By printing, the copies that the box cannot supply. The first picks of a card are served first."""
    picks = list(picks)
    if not picks or not locations.keeps_box(owner_id):
        return Counter()
    ids = {pick.printing.card_id for pick in picks}
    owned = locations.owned(owner_id, ids)
    elsewhere = locations.promised(owner_id, ids)
    for pick in picks if counted else ():
        elsewhere[pick.printing.card_id] -= pick.quantity
    left = owned - +elsewhere
    found: Counter[UUID] = Counter()
    for pick in picks:
        card = pick.printing.card_id
        if owned[card] or card not in basics.CARD_IDS.values():
            served = min(pick.quantity, left[card])
            left[card] -= served
            found[pick.printing.pk] += pick.quantity - served
    return +found


def of(
    owner_id: UUID,
    picks: Iterable[Wanted],
    *,
    counted: bool = False,
    party: Sequence[Character] = (),
    suits: Callable[[CardFacts], bool] = lambda card: True,
    rarities: Collection[str] = (),
    offered: Mapping[UUID, UUID] | None = None,
) -> dict[UUID, Shortfall]:
    """By printing. Empty for an MJ without a box. `counted` picks are already among its promises.

    A substitute is spare, is none of the picks, stands for one of them only, and `suits` if that one does.
    Those already `offered`, by printing, are kept while they are spare.
    """
    picks = list(picks)
    lacking = missing(owner_id, picks, counted=counted)
    if not lacking:
        return {}
    printings = {pick.printing.pk: pick.printing for pick in picks}
    wanted = pool.described((printings[key] for key in lacking if not printings[key].card.is_basic), party)
    colours = "".join(card.colours for card in wanted.values())
    kinds = pool.within(colours) & Q(is_basic=False) & ~Q(pk__in=[one.card_id for one in printings.values()])

    def sift(cards: list[CardFacts]) -> list[CardFacts]:
        kept = filter(suits, cards) if all(map(suits, wanted.values())) else cards
        return list(islice(kept, _MOST_COMPARED))

    found = pool.candidates(owner_id, pool.Source.BOX, kinds, party=party, rarities=rarities, sift=sift)
    spare = {card.id: card for card in found}
    chosen = {
        key: spare.pop(other) for key, other in (offered or {}).items() if key in wanted and other in spare
    }
    for key, card in wanted.items():
        others = filter(suits, spare.values()) if suits(card) else spare.values()
        if key not in chosen and (other := drawing.nearest(card, others, lacking[key])):
            chosen[key] = spare.pop(other.id)
    faces = pool.printings_of(chosen.values())
    return {
        key: Shortfall(count, faces[chosen[key].id], chosen[key].copies(count), chosen[key].in_skill)
        if key in chosen
        else Shortfall(count)
        for key, count in lacking.items()
    }


def by_pick(found: Mapping[UUID, Shortfall], picks: Sequence[Wanted]) -> list[Shortfall | None]:
    """Picks of one printing share its shortfall: the last of them go without first."""
    left = dict(found)
    shares: list[Shortfall | None] = []
    for pick in reversed(picks):
        whole = left.get(pick.printing.pk)
        if not whole or not (lacked := min(whole.missing, pick.quantity)):
            shares.append(None)
            continue
        covered = min(whole.covered, lacked)
        shares.append(replace(whole, missing=lacked, covered=covered) if covered else Shortfall(lacked))
        left[pick.printing.pk] = replace(
            whole, missing=whole.missing - lacked, covered=whole.covered - covered
        )
    return shares[::-1]
