"""From the widget's choices to picks, creating the typed-in cards on the way."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from django.db import transaction

from cards import planes
from cards.access import Scope
from cards.actions import typed
from cards.intake.fields import Choice
from cards.models import Card, CardName, Printing
from cards.picks import Pick
from rulebook import french
from rulebook.french import fold
from tables.errors import Invalid
from tables.models import User

MOST_TYPED_BY_A_PLAYER = 1_000
_BATCH = 1_000
_PRINTED = ("mana_cost", "type_line", "text", "power", "toughness")


def resolve(choices: Sequence[Choice], scope: Scope) -> list[Pick]:
    """Equal lines add up. Errors are shown beside the form's `cards` field."""
    printings = scope.printings().in_bulk({choice.printing_id for choice in choices if choice.printing_id})
    if any(choice.printing_id and choice.printing_id not in printings for choice in choices):
        raise Invalid(
            {"cards": ["Une des cartes choisies n’existe plus : retire-la, puis cherche-la de nouveau."]}
        )
    wanted: dict[str, dict[str, Any]] = {}
    for choice in choices:
        if choice.typed:
            columns: dict[str, Any] = {
                key: choice.extra[key] for key in ("price", "plane") if key in choice.extra
            }
            key = fold(choice.typed["name"])
            wanted[key] = {**columns, **choice.typed, **wanted.get(key, {})}
    made = _typed_in(wanted, scope) if wanted else {}
    picks: dict[object, Pick] = {}
    for choice in choices:
        printing = printings[choice.printing_id] if choice.printing_id else made[fold(choice.typed["name"])]
        same = (printing.pk, choice.section, frozenset(choice.extra.items()))
        pick = picks.get(same) or Pick(printing, 0, choice.section, choice.extra)
        picks[same] = replace(pick, quantity=pick.quantity + choice.quantity)
    return list(picks.values())


def preview(choices: Sequence[Choice], scope: Scope) -> list[Pick]:
    """For a figure shown while choosing: nothing is saved, and a card that no longer exists is left out."""
    printings = scope.printings().in_bulk({choice.printing_id for choice in choices if choice.printing_id})
    known = namesakes(scope, {fold(choice.typed["name"]) for choice in choices if choice.typed})
    picks = []
    for choice in choices:
        if choice.typed:
            printing = known.get(fold(choice.typed["name"]))
            if not printing or (len(choice.typed) > 1 and may_complete(scope, printing)):
                printing = typed.sketch(**choice.typed)
        else:
            printing = printings.get(choice.printing_id)
        if printing:
            picks.append(Pick(printing, choice.quantity))
    return picks


def namesakes(scope: Scope, keys: Collection[str]) -> dict[str, Printing]:
    """By folded name, the typed-in cards that the scope already holds."""
    found = scope.printings().filter(card__typed_in=True, card__archived=False, card__folded__in=keys)
    return {printing.card.folded: printing for printing in found.order_by("id")}


def may_complete(scope: Scope, printing: Printing) -> bool:
    """Its MJ may fill in a card that was kept as a bare name."""
    card = printing.card
    return scope.all_typed and card.owner_id == scope.owner_id and not any(getattr(card, f) for f in _PRINTED)


@transaction.atomic
def _typed_in(wanted: dict[str, dict[str, Any]], scope: Scope) -> dict[str, Printing]:
    # The lock keeps two people who type the same name from making two cards.
    owner = scope.owner_id and User.objects.select_for_update(no_key=True).filter(pk=scope.owner_id).first()
    if not owner:
        raise Invalid({"cards": ["Sans MJ à cette table, seules les cartes du catalogue sont disponibles."]})
    if not scope.all_typed and len(wanted) > MOST_TYPED_BY_A_PLAYER:
        raise Invalid(
            {"cards": [f"Saisis au plus {french.count(MOST_TYPED_BY_A_PLAYER, 'carte')} à la fois."]}
        )
    found = namesakes(scope, wanted)
    # Guessing the name of a card that the MJ keeps secret must not reveal what it says.
    unseen = Printing.objects.filter(card__owner=owner, card__archived=False).select_related("card")
    for printing in unseen.filter(card__folded__in=wanted.keys() - found.keys()):
        card = printing.card
        if all(getattr(card, name) == wanted[card.folded].get(name, "") for name in _PRINTED):
            found[card.folded] = printing
    bare = []
    for key, details in wanted.items():
        if "price" in details:
            details["price"] = int(details["price"])
        described = details.keys() - {"name", "price", "plane"}
        if key not in found and described:
            found[key] = typed.create(owner, **details)
        elif key not in found:
            card = Card(typed_in=True, owner=owner, name=details["name"], folded=key)
            plane = planes.canonical(details.get("plane", ""))
            found[key] = Printing(card=card, price=details.get("price"), plane=plane)
            bare.append(found[key])
        elif len(details) > 1 and may_complete(scope, old := found[key]):
            kept = {"name_en": old.card.name_en, "rarity": old.rarity, "price": old.price, "plane": old.plane}
            typed.describe(old, **{**kept, **details}, colours=old.card.colours)
    _create_bare(bare)
    return found


def _create_bare(printings: list[Printing]) -> None:
    cards = [printing.card for printing in printings]
    Card.objects.bulk_create(cards, _BATCH)
    Printing.objects.bulk_create(printings, _BATCH)
    CardName.objects.bulk_create([CardName(card=c, folded=c.folded, french=True) for c in cards], _BATCH)
