"""Cards for any test. Names and texts are the project's own."""

from cards.actions import typed
from cards.models import Card, Printing

PRINTING_FIELDS = ("set_code", "set_name", "number", "released", "image", "special", "scryfall_id")


def make_card(name="Éclaireur des dunes", cost="1R", type_line="Créature : humain", owner=None, **details):
    """A printing: of a catalogue card, or of a typed-in one if it has an `owner`.

    `details` are those of `cards.typed.describe` (name_en, text, power, toughness, rarity, price, plane)
    and the PRINTING_FIELDS.
    """
    fields = {field: details.pop(field) for field in PRINTING_FIELDS if field in details}
    if not owner:
        fields = {"set_code": "tst", "set_name": "Édition d’essai", **fields}
    printing = Printing(card=Card(typed_in=bool(owner), owner=owner), **fields)
    return typed.describe(printing, name=name, mana_cost=cost, type_line=type_line, **details)


def reprint(printing, set_code, **fields):
    """Another printing of the same card."""
    fields = {"set_name": set_code.upper(), "rarity": printing.rarity, **fields}
    return Printing.objects.create(card=printing.card, set_code=set_code, **fields)
