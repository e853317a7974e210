"""The five basic lands, which exist with or without a catalogue."""

import uuid
from typing import Any

from django.db import connection, transaction

from cards.models import Card, CardName, Printing
from rulebook.french import fold
from rulebook.terms import CardType, Rarity

# The ids are Scryfall's, so that an import adds its printings to these same cards.
_LANDS = {
    "W": ("Plaine", "Plains", "bc71ebf6-2056-41f7-be35-b2e5c34afa99"),
    "U": ("Île", "Island", "b2c6aa39-2d2a-459c-a555-fb48ba993373"),
    "B": ("Marais", "Swamp", "56719f6a-1a6c-4c0a-8d21-18f7d7350b68"),
    "R": ("Montagne", "Mountain", "a3fb7228-e76b-4e96-a40e-20b5fed75685"),
    "G": ("Forêt", "Forest", "b34bb2dc-c1af-4d77-b0b3-a0fb342a5fc6"),
}
CARD_IDS = {colour: uuid.UUID(land[2]) for colour, land in _LANDS.items()}
PRINTING_IDS = {colour: uuid.uuid5(card_id, "basic") for colour, card_id in CARD_IDS.items()}


def land(colour: str) -> Printing:
    """The basic land of a colour, in no set and from no plan."""
    return Printing.objects.select_related("card").get(pk=PRINTING_IDS[colour])


def lands() -> dict[str, Printing]:
    """All five, by colour."""
    found = Printing.objects.select_related("card").in_bulk(PRINTING_IDS.values())
    return {colour: found[printing_id] for colour, printing_id in PRINTING_IDS.items()}


def after_migrate(plan: Any = (), **kwargs: Any) -> None:
    backwards = any(undone for _, undone in plan)
    if not backwards and CardName._meta.db_table in connection.introspection.table_names():
        _install()


@transaction.atomic
def _install() -> None:
    cards, printings, names = [], [], []
    for colour, (name, name_en, _) in _LANDS.items():
        card = Card(
            id=CARD_IDS[colour],
            name=name,
            name_en=name_en,
            folded=fold(name),
            type_line=f"Terrain de base : {name.lower()}",
            types=[CardType.LAND.value],
            subtypes=[name_en],
            is_basic=True,
            produces=colour,
        )
        cards.append(card)
        printings.append(Printing(id=PRINTING_IDS[colour], card=card, rarity=Rarity.BASIC.value))
        names += [CardName(card=card, folded=fold(n), french=n == name) for n in (name, name_en)]
    Card.objects.bulk_create(cards, ignore_conflicts=True)
    Printing.objects.bulk_create(printings, ignore_conflicts=True)
    CardName.objects.bulk_create(names, ignore_conflicts=True)
