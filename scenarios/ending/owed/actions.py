from collections.abc import Sequence
from typing import Any

from django.db.models import QuerySet

from campaigns.models import Campaign
from cards.models import Printing
from cards.picks import Pick
from characters import audiences, holdings
from characters.models import Character, Copy
from rulebook import dues
from rulebook.terms import BardaState, Origin, Rarity, Zone
from scenarios.ending.models import Debt
from tables.journal import Recorder, action

_ORIGINS: dict[str, Origin] = {Debt.Reason.HARVEST: Origin.HARVEST, Debt.Reason.EXPLORATION: Origin.FOUND}
_LOSSES = (Copy.Fate.PLAYED, Copy.Fate.LOST, Copy.Fate.DESTROYED)
_SETTLED = "Ces cartes ne sont plus dues."


def outstanding(campaign: Campaign) -> QuerySet[Debt]:
    return Debt.objects.filter(
        character__campaign=campaign, character__status=Character.Status.ACTIVE, left__gt=0
    ).select_related("character")


def lost_cards(character: Character) -> QuerySet[Copy]:
    rows = Copy.everything.filter(holder=character, retired=True, fate__in=_LOSSES, lender=None)
    return rows.select_related("printing__card").order_by("printing__card__folded", "pk")


def owe(
    rec: Recorder, character: Character, reason: Debt.Reason, grade: str, cards: int, plane: str = ""
) -> None:
    debt = rec.create(Debt(character=character, reason=reason, grade=grade, plane=plane, left=cards))
    # A Fructification tells how XP was spent.
    readers = audiences.private(character) if debt.in_skill else audiences.belongings(character)
    rec.say(f"Le MJ doit {debt.label} à {character.name}.", to=readers, about=character)


def offered(printing: Printing, plane: str) -> dues.Offered:
    card = printing.card
    grade = dues.PLANE_CARD if card.is_plane else Rarity.BASIC if card.is_basic else printing.rarity
    return dues.Offered(card.name, grade, plane, card.colours, card.is_land)


def faults(debt: Debt, cards: Sequence[dues.Offered]) -> list[str]:
    colours = debt.character.colours if debt.in_skill else None
    return list(dues.faults(cards, owed=debt.left, grade=debt.grade, plane=debt.plane, colours=colours))


@action("ending.deliver")
def deliver(rec: Recorder, *, debt: Debt, picks: Sequence[Pick] = (), recovered: Sequence[Copy] = ()) -> None:
    """New cards, and lost ones given back with their tags. What is still missing stays owed."""
    character = debt.character
    rec.require(debt.left, _SETTLED)
    cards = [offered(pick.printing, pick.printing.plane) for pick in picks for _ in range(pick.quantity)]
    cards += [offered(copy.printing, copy.plane) for copy in recovered]
    rec.require(cards, "Choisis au moins une carte.")
    lost = lost_cards(character).filter(pk__in=[copy.pk for copy in recovered])
    rec.require(lost.count() == len(recovered), f"Une de ces cartes n’est pas une perte de {character.name}.")
    if found := faults(debt, cards):
        rec.rule(False, " ".join(found[:4]))
    tags: dict[str, Any] = {"in_skill": True} if debt.in_skill else {}
    copies = holdings.give(rec, character, picks, origin=_ORIGINS.get(debt.reason, Origin.REWARD), **tags)
    rec.set_all(
        recovered, retired=False, fate="", zone=Zone.RESERVE, decks=[], barda_state=BardaState.PRESENT, **tags
    )
    copies += recovered
    if debt.reason == Debt.Reason.HARVEST and debt.grade != Rarity.BASIC:
        rec.set_all([copy for copy in copies if not copy.plane], plane=debt.plane)
    rec.add(debt, "left", -min(len(copies), debt.left))
    rest = f" Le MJ lui doit encore {debt.label}." if debt.left else ""
    text = f"{character.name} reçoit {holdings.describe(copies)} ({debt.get_reason_display().lower()}).{rest}"
    readers = audiences.private(character) if debt.in_skill else holdings.readers(character, copies)
    rec.say(text, to=readers, about=character)
    rec.signal("cards", *character.topics(), to=audiences.belongings(character))


@action("ending.waive")
def waive(rec: Recorder, *, debt: Debt) -> None:
    character = debt.character
    rec.require(debt.left, _SETTLED)
    rec.say(
        f"Le MJ ne doit plus {debt.label} à {character.name}.",
        to=audiences.private(character),
        about=character,
    )
    rec.add(debt, "left", -debt.left)
