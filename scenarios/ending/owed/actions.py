from collections.abc import Sequence
from typing import Any

from cards.picks import Pick
from characters import audiences
from characters.actions import holdings
from characters.models import Character, Copy
from rulebook import french
from rulebook.terms import BardaState, Origin, Rarity, Zone
from scenarios.ending.models import Debt
from scenarios.ending.owed.queries.debts import faults, lost_cards, offered
from tables.journal import Recorder, action

_ORIGINS: dict[str, Origin] = {Debt.Reason.HARVEST: Origin.HARVEST, Debt.Reason.EXPLORATION: Origin.FOUND}
_SETTLED = "Ces cartes ne sont plus dues."


def owe(
    rec: Recorder, character: Character, reason: Debt.Reason, grade: str, cards: int, plane: str = ""
) -> None:
    debt = rec.create(Debt(character=character, reason=reason, grade=grade, plane=plane, left=cards))
    # A Fructification tells how XP was spent.
    readers = audiences.private(character) if debt.in_skill else audiences.belongings(character)
    rec.say(f"Le MJ doit {debt.label} à {character.name}.", to=readers, about=character)


@action("ending.deliver")
def deliver(rec: Recorder, *, debt: Debt, picks: Sequence[Pick] = (), recovered: Sequence[Copy] = ()) -> None:
    """New cards, and lost ones given back with their tags. What is still missing stays owed."""
    character = debt.character
    rec.require(debt.left, _SETTLED)
    rec.in_chapter_of(debt)
    cards = [offered(pick.printing, pick.printing.plane) for pick in picks for _ in range(pick.quantity)]
    cards += [offered(copy.printing, copy.plane) for copy in recovered]
    rec.require(cards, "Choisis au moins une carte.")
    lost = lost_cards(character).filter(pk__in=[copy.pk for copy in recovered])
    rec.require(
        lost.count() == len(recovered), f"Une de ces cartes n’est pas une perte {french.of(character.name)}."
    )
    rec.objection(" ".join(faults(debt, cards)[:4]))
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
