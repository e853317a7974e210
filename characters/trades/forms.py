from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django import forms

from characters import access
from characters.collection import stacks
from characters.collection.forms import Counts, choose, offer
from characters.models import Character, Copy
from rulebook.terms import Zone
from tables import gestures
from tables.errors import Refusal
from tables.fields import GoldField


class OfferForm(forms.Form):
    recipient = choose(
        "À qui\u00a0?", widget=forms.RadioSelect, error_messages={"required": "Choisis à qui."}
    )
    loan = forms.BooleanField(label="Ce n’est qu’un prêt", required=False)
    gold = GoldField(label="PO que tu verses", required=False)
    asked_gold = GoldField(label="PO que tu demandes", required=False)
    message = forms.CharField(
        label="Cartes que tu voudrais, ou un mot",
        max_length=200,
        required=False,
        help_text="L’autre choisit ses cartes en te répondant, puis tu confirmes.",
    )

    def __init__(self, data: Mapping[str, Any] | None, partners: Mapping[UUID, str], **initial: Any) -> None:
        if len(partners) == 1:
            initial["recipient"] = next(iter(partners))
        super().__init__(data, initial=initial)
        offer(self, "recipient", partners.items())


class BorrowerForm(forms.Form):
    borrower = forms.UUIDField()


def tradable(character: Character) -> list[stacks.Stack]:
    return stacks.of(character.copies.filter(zone__in=(Zone.RESERVE, Zone.BARDA)))


def picked(data: Mapping[str, Any], character: Character) -> list[Copy]:
    """So many of each stack, sparing the decks when some copies are in none."""
    held = {stack.key: stack.ids for stack in tradable(character)}
    if any(name.startswith("n-") and data[name] and name[2:] not in held for name in data):
        raise Refusal("Une de ces cartes vient de changer : vérifie ta sélection.")
    form = Counts(data, {key: len(ids) for key, ids in held.items()})
    gestures.cleaned(form)
    return access.copies(
        character, [pk for key, number in form.counts().items() for pk in held[key][:number]]
    )
