"""The cards of an item or of an adversary."""

from collections.abc import Iterable
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from campaigns.models import Campaign
from cards.models import Printing
from cards.picks import Pick
from scenarios.prep.kinds import Role
from scenarios.prep.models import Adversary, AdversaryCard, Item, ItemCard
from tables.audience import MJ_ONLY
from tables.journal import Recorder
from tables.journal.acting import lock
from tables.live import signals

DEFAULT_TURNS = 3


def changed(holder: Item | Adversary) -> None:
    signals.send(holder.campaign_id, holder.topics(), to=MJ_ONLY)


def store(holder: Item | Adversary, rows: Iterable[ItemCard | AdversaryCard]) -> None:
    holder.cards.bulk_create(rows)  # type: ignore[arg-type]


@transaction.atomic
def add(holder: Item | Adversary, role: str, picks: Iterable[Pick], *, batch: UUID) -> None:
    """`batch` is the gesture's id: the same batch twice adds its cards once."""
    lock(holder.campaign_id)
    turns = DEFAULT_TURNS if role == Role.REINFORCEMENT else 0
    rows = [holder.new_card(role=role, printing=p.printing, quantity=p.quantity, turns=turns) for p in picks]
    if not rows or holder.cards.filter(pk=batch).exists():
        return
    rows[0].pk = batch
    if role == Role.FIGURE:
        holder.cards.filter(role=role).delete()
    elif role == Role.LEADER:
        holder.cards.filter(role=role).update(role=Role.PERMANENT)
    store(holder, rows)
    changed(holder)


@transaction.atomic
def adjust(holder: Item | Adversary, card_id: UUID, *, quantity: int | None, turns: int | None) -> None:
    """A quantity of 0 removes the card."""
    cards = holder.cards.filter(pk=card_id)
    if turns is not None:
        cards.update(turns=turns)
    if quantity:
        cards.update(quantity=quantity)
    elif quantity == 0:
        cards.delete()
    changed(holder)


def of_items(campaign: Campaign) -> QuerySet[ItemCard]:
    return ItemCard.objects.filter(item__scenario__campaign=campaign, item__retired=False)


def of_adversaries(campaign: Campaign) -> QuerySet[AdversaryCard]:
    return AdversaryCard.objects.filter(adversary__campaign=campaign, adversary__retired=False)


def link_in_items(rec: Recorder, campaign: Campaign, card_id: UUID, target: Printing) -> None:
    of_items(campaign).filter(printing__card=card_id).update(printing=target)


def link_in_adversaries(rec: Recorder, campaign: Campaign, card_id: UUID, target: Printing) -> None:
    of_adversaries(campaign).filter(printing__card=card_id).update(printing=target)
