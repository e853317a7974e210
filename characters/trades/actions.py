"""One side proposes, the other accepts, and everything changes hands or nothing does."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from characters.actions import effects, holdings
from characters.models import Answer, Character, Copy, Trade
from characters.trades.queries import terms
from rulebook import french
from rulebook.terms import BardaState, Zone
from tables.audience import EVERYONE, Audience, only
from tables.journal import Recorder, action

MOST_PENDING = 10
MOST_CARDS = 200
# The one answer to whatever is wrong on the proposer's side, which the recipient may not see.
LAPSED = "Cette offre ne tient plus. Refuse-la, ou demande qu’on te la refasse."


@action("trade.propose")
def propose(
    rec: Recorder,
    *,
    proposer: Character,
    recipient: Character,
    copies: Sequence[Copy] = (),
    gold: int = 0,
    loan: bool = False,
    asked_gold: int = 0,
    message: str = "",
    answering: Trade | None = None,
) -> None:
    """Nothing of the recipient's is looked at. When `answering`, the cards first offered are asked for."""
    _check_able(rec, proposer, recipient, copies, gold)
    asked: dict[str, Any] = {}
    in_barda = [copy.pk for copy in copies if copy.zone == Zone.BARDA]
    returned = [copy.pk for copy in copies if copy.lender_id == recipient.pk]
    if answering:
        sides = (answering.recipient_id, answering.proposer_id)
        rec.require(sides == (proposer.pk, recipient.pk), "Cette offre ne t’est pas adressée.")
        _close(rec, answering, Answer.REPLACED)
        asked = {"asked": answering.offered, "asked_as_loan": answering.offered_as_loan}
        in_barda += [pk for pk in answering.in_barda if pk in answering.offered]
        returned += [pk for pk in answering.returned if pk in answering.offered]
    rec.require(
        copies or gold or asked_gold or message or asked.get("asked"),
        "Choisis des cartes ou des PO, ou écris ce que tu demandes.",
    )
    trade = Trade(
        proposer=proposer,
        recipient=recipient,
        offered=[copy.pk for copy in copies],
        offered_gold=gold,
        offered_as_loan=loan and bool(copies),
        asked_gold=asked_gold,
        message=message,
        in_barda=in_barda,
        returned=returned,
        **asked,
    )
    _open(rec, trade)


@action("trade.reclaim")
def reclaim(rec: Recorder, *, lender: Character, borrower: Character) -> None:
    """Ask for every card lent to this character."""
    borrower.watch("@cards")
    lent = list(borrower.copies.filter(lender=lender))
    rec.require(lent, f"{borrower.name} n’a plus de carte à te rendre.")
    ids = [copy.pk for copy in lent]
    lender.watch("@trade", "@trade.answer")
    asked = lender.trades_proposed.filter(recipient=borrower, answer=Answer.PENDING, returned__contains=ids)
    rec.require(not asked.exists(), f"Tu les as déjà réclamées : {borrower.name} n’a pas encore répondu.")
    in_barda = [copy.pk for copy in lent if copy.zone == Zone.BARDA]
    recall = Trade(proposer=lender, recipient=borrower, asked=ids, returned=ids, in_barda=in_barda)
    _open(rec, recall, "réclame son prêt")


@action("trade.accept", final=True)
def accept(rec: Recorder, *, trade: Trade) -> None:
    _close(rec, trade, Answer.ACCEPTED)
    proposer, recipient = trade.proposer, trade.recipient
    offered, asked = held(proposer, trade.offered), held(recipient, trade.asked)
    rec.require(not trade.is_question, "Cette demande attend une contre-offre.")
    rec.require(_unchanged(trade, offered, trade.offered, recipient), LAPSED)
    rec.require(proposer.at_least("gold", trade.offered_gold), LAPSED)
    rec.rule(not any(_obstacle(copy, recipient) for copy in offered), LAPSED)
    rec.require(
        _unchanged(trade, asked, trade.asked, proposer), "Une des cartes demandées n’est plus à sa place."
    )
    _check_able(rec, recipient, proposer, asked, trade.asked_gold)
    # Whatever the cards: a refusal that depended on them would tell which are in a deck.
    for giver, copies in ((proposer, offered), (recipient, asked)):
        if copies:
            holdings.check_out_of_fight(rec, giver)
    readers = _parties(trade)
    if not any(copy.secret for copy in offered + asked):
        readers |= holdings.readers(proposer, [])
    effects.spend(rec, proposer, trade.offered_gold)
    effects.spend(rec, recipient, trade.asked_gold)
    rec.add(recipient, "gold", trade.offered_gold)
    rec.add(proposer, "gold", trade.asked_gold)
    holdings.transfer(rec, proposer, recipient, offered, loan=trade.offered_as_loan)
    holdings.transfer(rec, recipient, proposer, asked, loan=trade.asked_as_loan)
    text = f"Marché conclu entre {proposer.name} et {recipient.name} : {terms.of([trade])[0].summary}."
    rec.say(text, to=readers, about=recipient)
    if any(copy.zone == Zone.BARDA or copy.characteristic for copy in offered + asked):
        rec.signal(*proposer.topics(), *recipient.topics(), to=EVERYONE)


@action("trade.decline")
def decline(rec: Recorder, *, trade: Trade) -> None:
    _close(rec, trade, Answer.DECLINED)
    text = f"{trade.recipient.name} refuse l’offre {french.of(trade.proposer.name)}."
    rec.say(text, to=_parties(trade), about=trade.recipient)


@action("trade.withdraw")
def withdraw(rec: Recorder, *, trade: Trade) -> None:
    _close(rec, trade, Answer.WITHDRAWN)
    text = f"{trade.proposer.name} retire son offre à {trade.recipient.name}."
    rec.say(text, to=_parties(trade), about=trade.proposer)


def held(character: Character, ids: Sequence[UUID]) -> list[Copy]:
    return list(character.copies.filter(pk__in=ids).select_related("printing__card"))


def _open(rec: Recorder, trade: Trade, does: str = "fait une offre") -> None:
    proposer, recipient = trade.proposer, trade.recipient
    rec.require(
        proposer.trades_proposed.filter(answer=Answer.PENDING).count() < MOST_PENDING,
        f"{MOST_PENDING} offres attendent déjà une réponse : retires-en une.",
    )
    rec.create(trade)
    summary = terms.of([trade])[0].summary or f"« {trade.message} »"
    rec.say(f"{proposer.name} {does} à {recipient.name} : {summary}.", to=_parties(trade), about=proposer)


def _close(rec: Recorder, trade: Trade, answer: Answer) -> None:
    rec.require(trade.is_pending, "Cette offre n’est plus en attente.")
    rec.set(trade, answer=answer)


def _check_able(rec: Recorder, giver: Character, taker: Character, copies: Sequence[Copy], gold: int) -> None:
    """The side of whoever is acting, who may be told exactly what is wrong."""
    rec.require(giver != taker and giver.campaign_id == taker.campaign_id, "Choisis un autre personnage.")
    for character in (giver, taker):
        rec.rule(character.is_active, f"{character.name} n’est pas en jeu.")
    rec.require(len(copies) <= MOST_CARDS, f"{MOST_CARDS} cartes au plus par échange.")
    lacking = french.gold(gold - giver.peek("gold"))
    rec.require(giver.at_least("gold", gold), f"Il manque {lacking} à {giver.name}.")
    holdings.check_held(rec, giver, copies)
    for copy in copies:
        reason = _obstacle(copy, taker)
        rec.rule(not reason, f"{copy.printing.card.name} {reason}.")


def _obstacle(copy: Copy, taker: Character) -> str:
    if copy.lender_id == taker.pk:
        return ""
    if copy.lender_id:
        return "est une carte empruntée : elle ne va qu’à qui l’a prêtée"
    if copy.zone in (Zone.PLANES, Zone.ASIDE):
        return "ne s’échange pas entre joueurs"
    return (
        "n’est pas sous la main" if copy.zone == Zone.BARDA and copy.barda_state != BardaState.PRESENT else ""
    )


def _unchanged(trade: Trade, copies: Sequence[Copy], ids: Sequence[UUID], taker: Character) -> bool:
    """Whether these cards are all still what the terms say."""
    return len(copies) == len(ids) and all(
        (copy.zone == Zone.BARDA, copy.lender_id == taker.pk)
        == (copy.pk in trade.in_barda, copy.pk in trade.returned)
        for copy in copies
    )


def _parties(trade: Trade) -> Audience:
    return only(trade.proposer.seat_id, trade.recipient.seat_id)
