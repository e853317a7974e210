"""The MJ gives cards, takes them back, and trades for those set aside."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cards.picks import Pick
from characters.actions import holdings
from characters.collection.actions import decks
from characters.models import Character, Copy, Deck
from rulebook import french
from rulebook.terms import Origin, Zone
from tables.journal import Recorder, action

_PLACES = {Zone.BARDA: " dans son barda", Zone.ASIDE: ", de côté"}


@action("collection.give")
def give(
    rec: Recorder,
    *,
    character: Character,
    picks: Sequence[Pick],
    origin: Origin,
    zone: Zone = Zone.RESERVE,
    deck: Deck | None = None,
    new_deck: str = "",
    plane: str = "",
    secret: bool = False,
    in_hand: bool = False,
) -> None:
    """A list's sideboard goes to the réserve, wherever the rest goes. Cards `in_hand` are not handed over."""
    rec.require(picks, "Choisis au moins une carte.")
    rec.require(
        sum(pick.quantity for pick in picks) <= holdings.MOST_AT_ONCE,
        f"{french.count(holdings.MOST_AT_ONCE, 'carte')} au plus en une fois.",
    )
    if new_deck:
        deck = decks.start(rec, character, new_deck)
    elif deck:
        rec.require(deck.character_id == character.pk, "Ce deck n’est pas le sien.")
        holdings.check_out_of_fight(rec, character)
        rec.rely(deck)
    if in_hand:
        rec.note(in_hand=True)
    batches: dict[tuple[bool, str], list[Pick]] = {}
    for pick in picks:
        batches.setdefault((bool(pick.section), pick.extra.get("plane", plane)[:60]), []).append(pick)
    given: dict[bool, list[Copy]] = {}
    for (sideboard, its_plane), batch in sorted(batches.items()):
        fields: dict[str, Any] = {"secret": secret, **({"plane": its_plane} if its_plane else {})}
        if in_hand:
            fields["in_hands_of"] = character
        if deck and not sideboard:
            fields["decks"] = [deck.pk]
        place = Zone.RESERVE if sideboard or deck else zone
        copies = holdings.give(rec, character, batch, origin=origin, zone=place, **fields)
        given.setdefault(sideboard, []).extend(copies)
    if deck and origin == Origin.START:
        decks.add_bonuses(rec, character, given.get(False, []))
    for copies in given.values():
        where = _PLACES.get(Zone(copies[0].zone), "")
        if deck and any(copy.decks for copy in copies):
            where = f" dans « {deck.name} »"
        text = f"{character.name} reçoit{' en secret' if secret else ''} {told(copies)}{where}."
        rec.say(text, to=holdings.readers(character, copies), about=character)


@action("collection.take_back")
def take_back(rec: Recorder, *, character: Character, copies: Sequence[Copy]) -> None:
    holdings.check_not_fighting_with(rec, character, copies)
    holdings.take(rec, character, copies, Copy.Fate.RETURNED)
    text = f"{character.name} rend {told(copies)} au MJ."
    rec.say(text, to=holdings.readers(character, copies), about=character)


@action("collection.exchange_aside")
def exchange_aside(rec: Recorder, *, character: Character, copies: Sequence[Copy], pick: Pick) -> None:
    """Several cards set aside become one, which is in skill."""
    for copy in copies:
        name = copy.printing.card.name
        rec.require(copy.zone == Zone.ASIDE, f"{name} n’est pas une carte mise de côté.")
        rec.rule(not copy.lender_id, f"{name} est une carte empruntée.")
    holdings.take(rec, character, copies, Copy.Fate.RETURNED)
    card = pick.printing.card
    made = holdings.give(
        rec,
        character,
        [replace(pick, quantity=1)],
        origin=Origin.CREATED,
        in_skill=not card.is_basic and not card.is_plane,
        secret=all(copy.secret for copy in copies),
    )
    text = f"{character.name} échange {holdings.describe(copies)} contre {card.name}."
    rec.say(text, to=holdings.readers(character, [*copies, *made]), about=character)


def told(copies: Sequence[Copy]) -> str:
    """A long list is told by its size first."""
    names = holdings.describe(copies)
    many = len({copy.printing.card_id for copy in copies}) > 4
    return f"{french.count(len(copies), 'carte')} ({names})" if many else names
