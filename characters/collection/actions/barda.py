"""Barda items used, left, fetched or destroyed, and cards changing zone."""

from characters.actions import holdings
from characters.models import Copy
from rulebook import belongings
from rulebook.terms import BardaState, Zone
from tables.journal import Recorder, action

_DEEDS = {
    BardaState.PRESENT: "récupère {}",
    BardaState.LEFT: "laisse {} en arrière",
    BardaState.CONSUMED: "consomme {}",
}
_MOVES = {
    Zone.RESERVE: "range {} dans sa réserve",
    Zone.BARDA: "prend {} dans son barda",
    Zone.ASIDE: "met {} de côté",
    Zone.PLANES: "range {} avec ses cartes de plan",
}


@action("collection.barda_state")
def set_state(rec: Recorder, *, copy: Copy, state: BardaState) -> None:
    _check_in_barda(rec, copy)
    if copy.barda_state == state:
        return
    name, holder = copy.printing.card.name, copy.holder
    reason = belongings.state_refusal(copy.barda_state, state, single_use=copy.single_use)
    rec.rule(not reason, f"{name} : {reason}.")
    holdings.check_out_of_fight(rec, holder)
    rec.set(copy, barda_state=state)
    rec.say(f"{holder.name} {_DEEDS[state].format(name)}.", to=holdings.readers(holder, [copy]), about=holder)


@action("collection.destroy")
def destroy(rec: Recorder, *, copy: Copy) -> None:
    _check_in_barda(rec, copy)
    name, holder = copy.printing.card.name, copy.holder
    rec.rule(not copy.lender_id, f"{name} est une carte empruntée.")
    holdings.check_out_of_fight(rec, holder)
    holdings.take(rec, holder, [copy], Copy.Fate.DESTROYED)
    text = f"{holder.name} perd {name} : cet élément de son barda est détruit."
    rec.say(text, to=holdings.readers(holder, [copy]), about=holder)


@action("collection.move")
def move(rec: Recorder, *, copy: Copy, zone: Zone) -> None:
    """A player may only put a present barda item of their own back in the réserve."""
    if copy.zone == zone:
        return
    name, holder = copy.printing.card.name, copy.holder
    if not rec.seat.is_mj:
        rec.rule(zone != Zone.BARDA, "Une carte entre dans le barda contre de l’XP, ou par décision du MJ.")
        rec.rule((copy.zone, zone) == (Zone.BARDA, Zone.RESERVE), "Seul le MJ déplace cette carte.")
        rec.rule(not copy.lender_id, f"{name} est une carte empruntée.")
        rec.rule(copy.barda_state == BardaState.PRESENT, f"Il faut avoir {name} sous la main.")
    holdings.check_not_fighting_with(rec, holder, [copy])
    readers = holdings.readers(holder, [copy])
    holdings.move(rec, [copy], zone)
    readers |= holdings.readers(holder, [copy])
    rec.say(f"{holder.name} {_MOVES[zone].format(name)}.", to=readers, about=holder)


def _check_in_barda(rec: Recorder, copy: Copy) -> None:
    rec.require(copy.zone == Zone.BARDA, f"{copy.printing.card.name} n’est plus dans le barda.")
