"""Paying what a quest, a find or a fight promised."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from uuid import UUID

from cards.picks import Pick
from characters import audiences
from characters.actions import effects, holdings
from characters.models import Character
from rulebook import sharing
from rulebook.terms import Origin, Zone
from scenarios.play.queries.rewards import ZONES, cards_of
from scenarios.prep.actions.disclosure import set_revealed
from scenarios.prep.models import Item, ItemCard
from tables.audience import EVERYONE, MJ_ONLY
from tables.journal import Recorder, action


def share_gold(
    rec: Recorder, recipients: Sequence[Character], amount: int, reason: str = "", *, secret: bool = False
) -> None:
    for character, share in zip(recipients, sharing.split(amount, len(recipients)), strict=True):
        effects.change_gold(rec, character, share, reason, audiences.private(character) if secret else None)


def give_cards(
    rec: Recorder,
    character: Character,
    picks: Sequence[Pick],
    *,
    origin: Origin,
    zone: Zone = Zone.RESERVE,
    secret: bool = False,
    **fields: object,
) -> None:
    copies = holdings.give(rec, character, picks, origin=origin, zone=zone, secret=secret, **fields)
    where = " dans son barda" if zone == Zone.BARDA else ""
    text = f"{character.name} reçoit {holdings.describe(copies)}{where}."
    rec.say(text, to=holdings.readers(character, copies), about=character)


def pay(
    rec: Recorder,
    item: Item,
    recipients: Sequence[Character],
    *,
    takers: Mapping[UUID, Character | None] | None = None,
    titled: Sequence[Character] | None = None,
    secret: bool = False,
) -> None:
    """Mark the item done and paid, split its PO, and hand out its cards and its titre.

    `takers` names, by ItemCard id, who takes that row, or None for nobody; other cards are dealt in turn.
    The titre goes to `titled`, by default every recipient. XP waits for the scenario's end.
    """
    rec.require(recipients, "Choisis au moins un personnage.")
    rec.require(not item.paid, "Cette récompense est déjà versée.")
    rec.set(item, done=True, paid=True)
    reason = item.title if item.revealed else "récompense"
    readers = EVERYONE if item.revealed and not secret else MJ_ONLY
    cards = cards_of(item)
    if cards or item.reward_gold or item.reward_title or item.reward_xp:
        rec.say(f"Récompense versée : {item.title}.", to=readers, formality=True)
    else:
        rec.say(f"Rien à verser pour « {item.title} ».", to=MJ_ONLY, formality=True)
    share_gold(rec, recipients, item.reward_gold, reason, secret=secret)
    origin = Origin.FOUND if item.kind == Item.Kind.FIND else Origin.REWARD
    for (character, zone), picks in _deal(cards, recipients, takers or {}).items():
        give_cards(rec, character, picks, origin=origin, zone=zone, secret=secret)
    if item.reward_title:
        for character in recipients if titled is None else titled:
            effects.add_title(rec, character, item.reward_title)
    if item.reward_xp:
        rec.say("Son point d’XP sera compté à la fin du scénario.", to=MJ_ONLY)


def _deal(
    rows: Sequence[ItemCard], recipients: Sequence[Character], takers: Mapping[UUID, Character | None]
) -> dict[tuple[Character, Zone], list[Pick]]:
    turns = cycle(recipients)
    lots: dict[tuple[Character, Zone], list[Pick]] = {}
    for row in rows:
        for _ in range(row.quantity):
            if taker := takers[row.pk] if row.pk in takers else next(turns):
                lots.setdefault((taker, ZONES[row.role]), []).append(Pick(row.printing))
    return lots


@action("play.reward")
def reward(
    rec: Recorder,
    *,
    item: Item,
    recipients: list[Character],
    takers: Mapping[UUID, Character | None] | None = None,
    titled: list[Character] | None = None,
    secret: bool = False,
) -> None:
    rec.require(item.scenario.under_way, "Ce scénario n’est pas en cours.")
    if item.kind == Item.Kind.QUEST and not secret:
        set_revealed(rec, item, True)
        if not item.done:
            rec.say(f"Quête accomplie : {item.title}.", to=EVERYONE, formality=True)
    rec.note(item=item.pk)
    pay(rec, item, recipients, takers=takers, titled=titled, secret=secret)
