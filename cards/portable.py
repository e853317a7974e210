"""Cards inside an exported file, so that it opens with or without a catalogue."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django import forms
from django.db.models import Q

from cards import basics
from cards.actions import typed
from cards.models import Card, Printing
from rulebook import french
from rulebook.terms import CardType, Colour, Rarity
from tables import archives
from tables.models import User

_PICTURES = r"^https://cards\.scryfall\.io/[\w/.?-]+$"


class _Words(forms.MultipleChoiceField):
    def valid_value(self, value: str) -> bool:
        return len(value) <= 60


class _CardData(forms.Form):
    name = forms.CharField(max_length=300)
    name_en = forms.CharField(max_length=300, required=False)
    mana_cost = forms.CharField(max_length=200, required=False)
    mana_value = forms.IntegerField(min_value=0, max_value=10_000_000)
    colours = forms.RegexField(r"^W?U?B?R?G?$", required=False)
    type_line = forms.CharField(max_length=300, required=False)
    types = forms.MultipleChoiceField(choices=CardType.choices(), required=False)
    subtypes = _Words(required=False)
    is_basic = forms.BooleanField(required=False)
    text = forms.CharField(max_length=10_000, required=False, strip=False)
    text_en = forms.CharField(max_length=10_000, required=False, strip=False)
    keywords = _Words(required=False)
    produces = forms.RegexField(r"^[WUBRGC]{0,6}$", required=False)
    power = forms.CharField(max_length=20, required=False)
    toughness = forms.CharField(max_length=20, required=False)


class _PrintingData(forms.Form):
    set_code = forms.CharField(max_length=20, required=False)
    set_name = forms.CharField(max_length=200, required=False)
    number = forms.CharField(max_length=20, required=False)
    rarity = forms.ChoiceField(choices=Rarity.choices())
    price = forms.IntegerField(min_value=0, max_value=100_000_000, required=False)
    image = forms.RegexField(_PICTURES, max_length=300, required=False)
    plane = forms.CharField(max_length=60, required=False)


class _Ids(forms.Form):
    id = forms.UUIDField()
    card = forms.UUIDField()


def dump(printing_ids: Iterable[UUID | str]) -> list[dict[str, Any]]:
    """Ids that name no printing are ignored."""
    printings = Printing.objects.filter(pk__in=set(printing_ids)).select_related("card")
    return [
        {
            "id": str(printing.pk),
            "card": str(printing.card_id),
            **{name: getattr(printing.card, name) for name in _CardData.base_fields},
            **{name: getattr(printing, name) for name in _PrintingData.base_fields},
        }
        for printing in printings.order_by("card__folded", "pk").iterator()
    ]


def load(body: dict[str, Any], owner: User) -> dict[str, Printing]:
    """A printing here for each of the file's cards, by the file's id.

    A card that this installation lacks becomes a typed-in card of `owner`, to be linked to the
    catalogue later: a file never writes to the catalogue, which every MJ shares.
    """
    records = archives.records(body, "cards")
    ids = [archives.checked(_Ids(record), "une carte") for record in records]
    usable = Printing.objects.filter(Q(card__typed_in=False) | Q(card__owner=owner)).select_related("card")
    by_id = usable.in_bulk([pair["id"] for pair in ids])
    lacking = [pair["card"] for pair in ids if pair["id"] not in by_id]
    by_card = {
        printing.card_id: printing for printing in usable.filter(card__in=lacking).order_by("released")
    }
    made: dict[UUID, Card] = {}  # By the file's card id, so that its printings stay one card.
    found = {}
    for pair, record in zip(ids, records, strict=True):
        printing = by_id.get(pair["id"]) or by_card.get(pair["card"])
        if printing is None:
            printing = _typed_in(record, owner, made.get(pair["card"]))
            made[pair["card"]] = printing.card
        found[str(pair["id"])] = printing
    return found


def _typed_in(record: dict[str, Any], owner: User, known: Card | None) -> Printing:
    card = archives.checked(_CardData(record), "une carte")
    details = archives.checked(_PrintingData(record), f"la carte {card['name']}")
    if card["is_basic"] and card["produces"] in tuple(Colour):
        land = basics.land(card["produces"])
        if card["name"] == land.card.name:
            return land
    same = {f"card__{name}": value for name, value in card.items()}
    if (
        earlier := Printing.objects.filter(card__owner=owner, **same, **details)
        .select_related("card")
        .first()
    ):
        return earlier
    if sibling := known or Card.objects.filter(owner=owner, **card).first():
        return Printing.objects.create(card=sibling, **details)
    printing = typed.create(owner, name=card["name"], name_en=card["name_en"])
    Card.objects.filter(pk=printing.card_id).update(**card, folded=french.fold(card["name"]))
    Printing.objects.filter(pk=printing.pk).update(**details)
    return Printing.objects.select_related("card").get(pk=printing.pk)
