"""What each side of a trade hands over, as both may read it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from uuid import UUID

from cards.models import Printing
from characters.actions import holdings
from characters.models import Copy, Trade
from rulebook import french


@dataclass(frozen=True)
class Lot:
    printing: Printing
    quantity: int
    in_barda: bool


@dataclass(frozen=True)
class Side:
    """Holds no copy: where a card is now is its holder's business."""

    name: str
    lots: list[Lot]
    gold: int
    loan: bool
    text: str


@dataclass(frozen=True)
class Terms:
    pk: UUID
    offered: Side
    asked: Side
    message: str
    answer: str
    answer_label: str

    @property
    def sides(self) -> list[Side]:
        return [self.offered, self.asked]

    @property
    def summary(self) -> str:
        return f"{french.NBSP}; ".join(side.text for side in self.sides if side.text)


def of(trades: Sequence[Trade]) -> list[Terms]:
    """In one query, if the trades come with their two characters."""
    ids = [pk for trade in trades for pk in (*trade.offered, *trade.asked)]
    copies = Copy.everything.select_related("printing__card").in_bulk(ids)
    return [
        Terms(
            trade.pk,
            _side(
                trade, trade.proposer.name, trade.offered, trade.offered_gold, trade.offered_as_loan, copies
            ),
            _side(trade, trade.recipient.name, trade.asked, trade.asked_gold, trade.asked_as_loan, copies),
            trade.message,
            trade.answer,
            trade.get_answer_display(),
        )
        for trade in trades
    ]


def _side(
    trade: Trade, name: str, ids: list[UUID], gold: int, loan: bool, known: Mapping[UUID, Copy]
) -> Side:
    copies = [known[pk] for pk in ids if pk in known]
    lots = Counter((copy.printing, copy.pk in trade.in_barda) for copy in copies)
    returned = [copy for copy in copies if copy.pk in trade.returned]
    own = [copy for copy in copies if copy.pk not in trade.returned]
    deeds = [f"rend {holdings.describe(returned)}"] if returned else []
    deeds += [f"{'prête' if loan else 'donne'} {holdings.describe(own)}"] if own else []
    deeds += [f"verse {french.gold(gold)}"] if gold else []
    text = f"{name} {french.listing(deeds)}" if deeds else ""
    return Side(name, [Lot(printing, n, barda) for (printing, barda), n in lots.items()], gold, loan, text)
