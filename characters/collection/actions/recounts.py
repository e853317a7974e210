"""« Recompter ma pile »: the real cards against the sheet."""

from collections import Counter
from collections.abc import Collection, Sequence
from uuid import UUID

from cards.picks import Pick
from characters import audiences
from characters.actions import holdings
from characters.collection.actions import decks
from characters.collection.actions.giving import told
from characters.collection.queries.recounts import pile, surplus
from characters.models import Answer, Character, Copy, Deck, Recount
from rulebook.terms import Origin, Zone
from tables.audience import MJ_ONLY
from tables.journal import Recorder, action


@action("collection.recount")
def submit(
    rec: Recorder,
    *,
    character: Character,
    deck: Deck | None,
    picks: Sequence[Pick],
    new_deck: str = "",
    unseen: Collection[UUID] = (),
) -> None:
    """Compare by card, whatever the printing. Copies `unseen` are among the picks, but were not counted."""
    deck = decks.start(rec, character, new_deck) if new_deck else deck
    character.watch("@cards", "@recount", "@recount.answer")
    counted: Counter[UUID] = Counter()
    for pick in picks:
        counted[pick.printing.card_id] += pick.quantity
    missing = []
    for copy in pile(character, deck).reverse():
        card_id = copy.printing.card_id
        if counted[card_id]:
            counted[card_id] -= 1
        else:
            missing.append(copy.pk)
    joining = []
    for copy in (
        pile(character, None).filter(zone=Zone.RESERVE).exclude(decks__contains=[deck.pk]) if deck else []
    ):
        if counted[copy.printing.card_id]:
            counted[copy.printing.card_id] -= 1
            joining.append(copy.pk)
    printings = {pick.printing.card_id: pick.printing for pick in picks}
    surplus = {str(printings[card_id].pk): number for card_id, number in counted.items() if number}
    rec.require(sum(surplus.values()) <= holdings.MOST_AT_ONCE, "Trop de cartes en plus : vérifie la liste.")
    # What was counted is in the player's hands, and so no longer to be handed over.
    found = {*pile(character, deck).values_list("pk", flat=True), *joining} - {*missing, *unseen}
    Copy.objects.filter(pk__in=found).update(in_hands_of=character)
    rec.signal("handover", to=MJ_ONLY)
    rec.set_all(character.recounts.filter(answer=Answer.PENDING), answer=Answer.REPLACED)
    if missing or joining or surplus:
        recount = Recount(character=character, deck=deck, missing=missing, joining=joining, surplus=surplus)
        rec.note(recount=rec.create(recount).pk)
        _tell(rec, character, f"{character.name} a recompté sa pile : les écarts attendent le MJ.")
    else:
        _tell(rec, character, f"{character.name} a recompté sa pile : le compte est bon.")


@action("collection.accept_recount")
def accept(rec: Recorder, *, recount: Recount) -> None:
    character, deck = recount.character, recount.deck
    character.watch("@cards")
    _answer(rec, recount, Answer.ACCEPTED)
    missing = list(pile(character, None).filter(pk__in=recount.missing))
    joining = list(pile(character, None).filter(pk__in=recount.joining, zone=Zone.RESERVE))
    picks = surplus(recount)
    found = (len(missing), len(joining), len(picks))
    rec.require(
        found == (len(recount.missing), len(recount.joining), len(recount.surplus))
        and not (deck and deck.retired),
        "Les cartes ont changé depuis ce recomptage : écarte-le, et recompte la pile.",
    )
    holdings.check_out_of_fight(rec, character)
    holdings.take(rec, character, missing, Copy.Fate.RETURNED)
    # The count says where the cardboard is: none of these cards is to be handed over.
    Copy.everything.filter(pk__in=recount.missing).update(in_hands_of=None)
    listed = [deck.pk] if deck else []
    origin = Origin.START if character.is_draft else Origin.GIFT
    added = holdings.give(rec, character, picks, origin=origin, decks=listed, in_hands_of=character)
    if deck:
        decks.list_in(rec, deck, joining)
    changes = (("en moins", missing), ("en plus", added), ("venant de la réserve", joining))
    story = " ; ".join(f"{label}, {told(copies)}" for label, copies in changes if copies)
    readers = holdings.readers(character, [*missing, *added, *joining])
    rec.say(
        f"La pile de cartes est mise à jour pour {character.name} : {story}.", to=readers, about=character
    )


@action("collection.dismiss_recount")
def dismiss(rec: Recorder, *, recount: Recount) -> None:
    _answer(rec, recount, Answer.DECLINED if rec.seat.is_mj else Answer.WITHDRAWN)
    _tell(rec, recount.character, f"Recomptage écarté : rien ne change pour {recount.character.name}.")


def _answer(rec: Recorder, recount: Recount, answer: Answer) -> None:
    rec.require(recount.is_pending, "Ce recomptage n’est plus en attente.")
    rec.set(recount, answer=answer)


def _tell(rec: Recorder, character: Character, text: str) -> None:
    rec.say(text, to=audiences.private(character), about=character)
