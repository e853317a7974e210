"""Cards that an MJ types in. All that the rules need is worked out from what is typed."""

import re
import uuid
from typing import Any

from django.db import transaction

from cards import costs, planes, typelines
from cards.models import Card, CardName, Printing
from rulebook.french import fold
from rulebook.terms import CardType, Rarity, colour_string
from tables.audience import EVERYONE
from tables.errors import Invalid
from tables.live import signals
from tables.models import Seat, User

NAME_LENGTH = 150
BAD_COST = "Écris le coût comme 1R ou {2}{W}{U} : W blanc, U bleu, B noir, R rouge, G vert."
_LAND_MANA = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
_ADDS = re.compile(r"\b(?:ajoutez?|adds?)\b([^.\n]*)", re.IGNORECASE)
_ANY_COLOUR = re.compile("any (one )?color|couleur de (votre|ton) choix|importe quelle couleur")
_KEYWORDS = {
    "Deathtouch": "contact mortel",
    "Defender": "defenseur",
    "Double strike": "double initiative",
    "First strike": "initiative",
    "Flash": "flash",
    "Flying": "vol",
    "Haste": "celerite",
    "Hexproof": "defense talismanique",
    "Indestructible": "indestructible",
    "Lifelink": "lien de vie",
    "Menace": "menace",
    "Reach": "portee",
    "Trample": "pietinement",
    "Vigilance": "vigilance",
}


def create(owner: User, *, name: str, id: uuid.UUID | None = None, **details: Any) -> Printing:
    """A new typed-in card; `details` are those of `_fill`. The same `id` again gives the same card."""
    if id and (made := Printing.objects.filter(pk=id, card__owner=owner).select_related("card").first()):
        return made
    printing = Printing(id=id or uuid.uuid4(), card=Card(typed_in=True, owner=owner))
    return describe(printing, name=name, **details)


def sketch(**details: Any) -> Printing:
    """The card that `create` would make, unsaved."""
    return _fill(Printing(card=Card(typed_in=True)), **details)


@transaction.atomic
def describe(printing: Printing, **details: Any) -> Printing:
    """Save all that a typed-in card says; `details` are those of `_fill`."""
    card = _fill(printing, **details).card
    card.save()
    printing.save()
    names = {fold(card.name_en): False, card.folded: True}
    card.names.all().delete()
    CardName.objects.bulk_create(CardName(card=card, folded=n, french=fr) for n, fr in names.items() if n)
    return printing


def _fill(
    printing: Printing,
    *,
    name: str,
    name_en: str = "",
    mana_cost: str = "",
    type_line: str = "",
    text: str = "",
    power: str = "",
    toughness: str = "",
    rarity: str = Rarity.COMMON,
    price: int | None = None,
    plane: str = "",
    colours: str = "",
) -> Printing:
    """`colours` adds to those of its cost."""
    card = printing.card
    card.name, card.name_en = " ".join(name.split()), " ".join(name_en.split())
    card.folded = fold(card.name)
    if not card.folded or len(card.name) > NAME_LENGTH:
        raise Invalid({"name": [f"Donne un nom à la carte, en {NAME_LENGTH} caractères au plus."]})
    try:
        card.mana_cost = costs.normalise(mana_cost)
    except ValueError:
        raise Invalid({"mana_cost": [BAD_COST]}) from None
    card.mana_value = costs.value(card.mana_cost)
    card.colours = colour_string(costs.colours(card.mana_cost) + colours)
    line = typelines.typed(type_line)
    card.type_line, card.is_basic = type_line.strip(), line.is_basic
    card.types = list(line.types) or ([CardType.CREATURE.value] if power and toughness else [])
    card.subtypes = list(line.subtypes)
    card.text, card.power, card.toughness = text.strip(), power.strip(), toughness.strip()
    card.keywords = _keywords(text)
    card.produces = mana_made(text, card.subtypes)
    printing.rarity = Rarity.BASIC.value if card.is_basic else str(rarity)
    printing.price = price
    printing.plane = planes.canonical(plane or (line.tail if card.is_plane else ""))
    return printing


def revise(printing: Printing, **details: Any) -> None:
    """Correct a card wherever it is held, and refresh the screens at its owner's tables."""
    describe(printing, **details)
    seats = Seat.objects.filter(user=printing.card.owner_id, removed=False)
    for table_id in seats.values_list("table", flat=True):
        signals.send(table_id, [signals.EVERY_TOPIC], to=EVERYONE)


def archive(card: Card, archived: bool) -> None:
    """Copies and stock keep an archived card; only searches stop offering it."""
    Card.objects.filter(pk=card.pk).update(archived=archived)


def mana_made(text: str, subtypes: list[str] | tuple[str, ...]) -> str:
    """The mana that a card makes, from its land types and its "Add …" sentences."""
    made = {_LAND_MANA[subtype] for subtype in subtypes if subtype in _LAND_MANA}
    for clause in _ADDS.findall(text):
        made.update("WUBRG" if _ANY_COLOUR.search(clause) else "".join(re.findall(r"\b[WUBRGC]+\b", clause)))
    return "".join(letter for letter in "WUBRGC" if letter in made)


def _keywords(text: str) -> list[str]:
    stated = {fold(piece) for piece in re.split(r"[\n,.;(]", text)}
    return [english for english, french in _KEYWORDS.items() if stated & {english.lower(), french}]
