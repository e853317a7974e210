"""The cards that the project's own material names, with or without a catalogue."""

import uuid
from collections.abc import Iterable
from typing import Any

from django.db.models import Q

from cards.actions import typed
from cards.models import CardName, Printing
from cards.queries import search
from rulebook.french import fold
from tables.models import User


def printings(owner: User, names: Iterable[str], plane: str = "") -> dict[str, Printing]:
    """By name, which is written "Choc | Shock", or in one language. Printings of `plane` are preferred.

    A card that the catalogue lacks is one of the MJ's typed-in cards, made from its name if need be, and
    can be linked later.
    """
    spellings = {name: [part.strip() for part in name.split("|")] for name in names}
    known = CardName.objects.filter(
        Q(card__typed_in=False) | Q(card__owner=owner, card__archived=False),
        folded__in={fold(spelling) for both in spellings.values() for spelling in both},
    )
    rows = list(known.values_list("folded", "card__typed_in", "french", "card"))
    ids = {}
    for name, both in spellings.items():
        # Only the English name is a key, and the data's French ones have typos.
        keys = [fold(spelling) for spelling in reversed(both)]
        found = [
            (typed_in, keys.index(key), french == (len(both) > 1), card_id)
            for key, typed_in, french, card_id in rows
            if key in keys
        ]
        if found:
            ids[name] = min(found)[-1]
    chosen = search.preferred_printings(ids.values(), plane)
    return {
        name: chosen[ids[name]] if name in ids else type_in(owner, both[0], name_en=both[-1], plane=plane)
        for name, both in spellings.items()
    }


def type_in(owner: User, name: str, **details: Any) -> Printing:
    """Once for each MJ, however many of their campaigns ask."""
    return typed.create(owner, id=typed_id(owner.pk, name), name=name, **details)


def typed_id(owner_id: uuid.UUID, name: str) -> uuid.UUID:
    return uuid.uuid5(owner_id, name)
