"""Cards entering and leaving a character's hands. These steps write no line: callers tell the story."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from cards.picks import Pick
from characters import audiences, tagging
from characters.models import Character, Copy
from rulebook import belongings, french
from rulebook.terms import BardaState, Origin, Zone
from tables.audience import EVERYONE, Audience
from tables.journal import Recorder

MOST_AT_ONCE = 2000
_NAMES_TOLD = 12
# The tags that depend on who holds the card.
_HOLDERS_TAGS = ("in_skill", "ally_skills", "class_linked", "reviewed")


def give(
    rec: Recorder,
    character: Character,
    picks: Iterable[Pick],
    *,
    origin: Origin,
    zone: Zone = Zone.RESERVE,
    **fields: Any,
) -> list[Copy]:
    """New copies with suggested tags, which `fields` override. Cartes de plan find their own zone."""
    wanted = list(picks)
    total = sum(pick.quantity for pick in wanted)
    rec.require(total <= MOST_AT_ONCE, f"{french.count(MOST_AT_ONCE, 'carte')} au plus en une fois.")
    copies = []
    for pick in wanted:
        card = pick.printing.card
        if zone == Zone.BARDA:
            rec.rule(belongings.can_travel(card.types, card.subtypes), f"{card.name} ne peut pas voyager.")
        place = Zone.PLANES if card.is_plane else zone
        copies += [
            Copy(holder=character, printing=pick.printing, origin=origin, zone=place)
            for _ in range(pick.quantity)
        ]
    tagging.suggest(character, copies)
    for copy in copies:
        for name, value in fields.items():
            if name != "decks" or copy.zone == Zone.RESERVE:
                setattr(copy, name, value)
    _signal_bonuses(rec, character, copies)
    return rec.create_all(copies)


def take(rec: Recorder, character: Character, copies: Sequence[Copy], fate: Copy.Fate) -> None:
    """Send copies back to the MJ."""
    check_held(rec, character, copies)
    rec.set_all(copies, fate=fate, retired=True)
    _signal_bonuses(rec, character, copies)


def _signal_bonuses(rec: Recorder, character: Character, copies: Sequence[Copy]) -> None:
    """Between scenarios these cards move a characteristic at once, which teammates see without a line."""
    if character.frozen_bonuses is None and any(copy.characteristic and not copy.secret for copy in copies):
        rec.signal("cards", *character.topics(), to=audiences.public(character))


def move(rec: Recorder, copies: Sequence[Copy], zone: Zone) -> None:
    """To another zone of the same character, and so out of every deck."""
    for copy in copies:
        card = copy.printing.card
        rec.require(card.is_plane == (zone == Zone.PLANES), "Les cartes de plan restent entre elles.")
        if zone == Zone.BARDA:
            rec.rule(belongings.can_travel(card.types, card.subtypes), f"{card.name} ne peut pas voyager.")
    # Decks first: an undo goes backwards, and only a card of the réserve can be in one.
    rec.set_all(copies, decks=[], zone=zone, barda_state=BardaState.PRESENT)


def transfer(
    rec: Recorder, giver: Character, taker: Character, copies: Sequence[Copy], *, loan: bool = False
) -> None:
    """From one character to another, whose skills are judged afresh. Going back to its lender ends a loan."""
    check_held(rec, giver, copies)
    rec.signal(*giver.topics(), to=audiences.belongings(giver))
    blanks = [
        Copy(holder=taker, printing=copy.printing, origin=copy.origin, zone=copy.zone) for copy in copies
    ]
    tagging.suggest(taker, blanks)
    for copy, blank in zip(copies, blanks, strict=True):
        returning = copy.lender_id == taker.pk
        rec.rule(returning or not copy.lender_id, f"{copy.printing.card.name} est une carte empruntée.")
        fields: dict[str, Any] = {name: getattr(blank, name) for name in _HOLDERS_TAGS}
        if returning:
            fields |= {**copy.lent_with, "lender": None, "lent_with": {}}
        elif loan and not copy.lender_id:
            fields |= {"lender": giver, "lent_with": {name: getattr(copy, name) for name in _HOLDERS_TAGS}}
        rec.set(copy, holder=taker, decks=[], **fields)


def check_out_of_fight(rec: Recorder, character: Character) -> None:
    """Before any change to a deck."""
    rec.rule(
        not character.in_fight,
        f"{character.name} est en combat : decks et barda sont figés jusqu’au règlement des pertes.",
    )


def check_not_fighting_with(rec: Recorder, character: Character, copies: Iterable[Copy]) -> None:
    """Before cards leave their place, other than through the fight itself."""
    if any(copy.decks or copy.zone == Zone.BARDA for copy in copies):
        check_out_of_fight(rec, character)


def readers(character: Character, copies: Iterable[Copy]) -> Audience:
    """Who may read a line that names these cards. The barda is in plain sight."""
    named = list(copies)
    if any(copy.secret for copy in named):
        return audiences.private(character)
    if named and all(copy.zone == Zone.BARDA for copy in named) and not character.is_draft:
        return EVERYONE
    return audiences.private(character) if character.is_draft else audiences.belongings(character)


def check_held(rec: Recorder, character: Character, copies: Iterable[Copy]) -> None:
    for copy in copies:
        name = copy.printing.card.name
        rec.require(copy.holder_id == character.pk and not copy.retired, f"{character.name} n’a plus {name}.")
        rec.rule(
            copy.zone != Zone.PLANES, f"{name} est une carte de plan : elle ne quitte pas son arpenteur."
        )


def describe(copies: Iterable[Copy]) -> str:
    """For a line: "2 × Choc et Forêt"."""
    counts = Counter(copy.printing.card.name for copy in copies)
    names = [name if number == 1 else f"{number}{french.NBSP}× {name}" for name, number in counts.items()]
    if len(names) > _NAMES_TOLD:
        others = sum(list(counts.values())[_NAMES_TOLD:])
        names[_NAMES_TOLD:] = [french.count(others, "autre carte", "autres cartes")]
    return french.listing(names)
