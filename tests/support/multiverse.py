"""A catalogue large enough to propose from. Its names are made up."""

from itertools import product
from random import Random

from cards.models import Card, CardName, Edition, Printing
from rulebook.french import fold
from shops.models import BoxCard

KINDS = {"Pirate": "pirate", "Soldier": "soldat", "Zombie": "zombie", "Beast": "bête", "Rogue": "gredin"}
SPELLS = {"Strike": "instant", "Fire": "sorcery", "Elixir": "artifact", "Sword": "artifact"}
PLANES = ("Mercadia", "Innistrad", "")


def fill():
    """Each colour has every kind of card at every cost, on each plan or on none."""
    rng, printings = Random(0), []

    def add(name, card_type, colour, mana, plane, subtypes=()):
        cost = f"{{{mana - 1}}}{{{colour}}}" if colour else f"{{{mana}}}"
        card = Card(name=name, name_en=f"{name} (en)", folded=fold(name), types=[card_type])
        card.subtypes, card.type_line, card.text = list(subtypes), card_type, f"Texte de {name}."
        card.colours, card.mana_cost, card.mana_value = colour, cost, mana
        rarity = rng.choice(("common", "common", "common", "uncommon", "uncommon", "rare"))
        price = rng.choice((None, 8, 20, 60))
        printings.append(Printing(card=card, set_code="tst", plane=plane, rarity=rarity, price=price))

    for number, (colour, mana) in enumerate(product("WUBRG", range(1, 6))):
        for rank, (subtype, word) in enumerate(KINDS.items()):
            add(f"{word} {colour}{mana}", "creature", colour, mana, PLANES[(number + rank) % 3], [subtype])
        for rank, (word, card_type) in enumerate(SPELLS.items()):
            shade = "" if card_type == "artifact" else colour
            add(f"{word} {colour}{mana}", card_type, shade, mana, PLANES[(number + rank) % 3])
    for number in range(12):
        add(f"Contrée {number}", "plane", "", 0, "")
    cards = Card.objects.bulk_create(printing.card for printing in printings)
    CardName.objects.bulk_create(CardName(card=card, folded=card.folded, french=True) for card in cards)
    Edition.objects.create(code="tst", name="Édition d’essai")
    return Printing.objects.bulk_create(printings)


def box(owner, printings, size, seed=0):
    rng = Random(seed)
    chosen = rng.sample(printings, size)
    BoxCard.objects.bulk_create(
        BoxCard(owner=owner, printing=one, quantity=rng.randint(1, 3)) for one in chosen
    )
