"""Choosing the cards of an offer, out of a collection that may be too large to list."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from characters import access
from characters.collection.forms import Counts
from characters.collection.queries import stacks
from characters.collection.queries.stacks import Stack
from characters.models import Character, Copy
from rulebook import french
from rulebook.terms import Zone
from tables import gestures
from tables.errors import Invalid, Refusal

MOST_SHOWN = 60  # Besides those already chosen; the search finds the others.


@dataclass(frozen=True)
class Row:
    stack: Stack
    typed: str


@dataclass(frozen=True)
class Picking:
    search: str
    rows: list[Row]
    unlisted: int
    copies: list[Copy]


def tradable(character: Character) -> list[Stack]:
    return stacks.of(character.copies.filter(zone__in=(Zone.RESERVE, Zone.BARDA)))


def of(character: Character, query: Mapping[str, Any], wanted: Collection[str]) -> Picking:
    """The `wanted` copies come first, and are the choice until the form sends its own in `query`."""
    held = tradable(character)
    numbers = {stack.key: sum(str(pk) in wanted for pk in stack.ids) for stack in held}
    held.sort(key=lambda stack: not numbers[stack.key])
    if "q" not in query:
        query = {f"n-{key}": str(number) for key, number in numbers.items() if number}
    search = query.get("q", "")
    words = french.fold(search).split()
    matching = [stack.key for stack in held if _bears(stack, words)]
    shown = set(matching[:MOST_SHOWN])
    rows = [Row(stack, query.get(f"n-{stack.key}", "")) for stack in held]
    rows = [row for row in rows if row.typed or row.stack.key in shown]
    try:
        copies = _counted({f"n-{row.stack.key}": row.typed for row in rows}, character, held)
    except Invalid:
        copies = []  # Said beside the field when the offer is sent.
    return Picking(search, rows, len(set(matching) - {row.stack.key for row in rows}), copies)


def picked(data: Mapping[str, Any], character: Character) -> list[Copy]:
    held = tradable(character)
    names = {f"n-{stack.key}" for stack in held}
    if any(name.startswith("n-") and data[name] and name not in names for name in data):
        raise Refusal("Une de ces cartes vient de changer : vérifie ta sélection.")
    return _counted(data, character, held)


def _bears(stack: Stack, words: Sequence[str]) -> bool:
    card = stack.copy.printing.card
    return all(word in card.folded or word in french.fold(card.name_en) for word in words)


def _counted(data: Mapping[str, Any], character: Character, held: Sequence[Stack]) -> list[Copy]:
    """So many of each stack, sparing the decks when some copies are in none."""
    ids = {stack.key: stack.ids for stack in held}
    form = Counts(data, {stack.key: stack.quantity for stack in held})
    gestures.cleaned(form)
    return access.copies(character, [pk for key, number in form.counts().items() for pk in ids[key][:number]])
