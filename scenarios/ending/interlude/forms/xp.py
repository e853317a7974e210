"""The XP basket, as it is filled."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict

from rulebook import belongings, upgrades
from rulebook.terms import Colour, Upgrade, Zone
from rulebook.upgrades import Purchase
from scenarios.ending.forms import DraftForm
from scenarios.ending.interlude.queries import xp
from scenarios.ending.interlude.queries.state import State
from tables.fields import NameField, NumberField

COUNTED = (Upgrade.FRUCTIFICATION, Upgrade.MENTAL, Upgrade.COMBATIVITE, Upgrade.SANTE, Upgrade.PUISSANCE)
MOST_OF_ONE = 99
_GONE = {"invalid_choice": "Ce choix n’est plus possible : vérifie ton panier."}


class BasketForm(DraftForm):
    """Its fields are named after the upgrades. It cleans to the arguments of `xp.spend`."""

    carriere = NameField(label="Nouvelle classe", max_length=60, required=False)
    art = forms.CharField(label="Son art, pour un sorcier ou un shamane", max_length=100, required=False)

    def __init__(self, state: State, data: QueryDict, lenient: bool = False) -> None:
        super().__init__()
        self.state = state
        self.sheet = xp.sheet_of(state.character)
        owned = state.character.copies.filter(zone=Zone.RESERVE, lender=None, printing__card__is_basic=False)
        rows = owned.select_related("printing__card").order_by("printing__card__folded", "decks", "pk")
        self.travellers = [
            copy
            for copy in rows
            if belongings.can_travel(copy.printing.card.types, copy.printing.card.subtypes)
        ]
        for upgrade in COUNTED:
            self.fields[upgrade] = NumberField(max_value=MOST_OF_ONE, required=False)
        for upgrade, choices in (
            (Upgrade.BARDA, [(str(copy.pk), "") for copy in self.travellers]),
            (Upgrade.AMBITION, Colour.choices()),
        ):
            self.fields[upgrade] = forms.MultipleChoiceField(
                choices=choices, required=False, error_messages=_GONE
            )
        self.fields[Upgrade.CARRIERE].widget.attrs.update(list="classes", autocomplete="off")
        self.bind(data, lenient=lenient)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        basket = [Purchase(upgrade) for upgrade in COUNTED for _ in range(data.get(upgrade) or 0)]
        if name := data.get(Upgrade.CARRIERE):
            basket.append(Purchase(Upgrade.CARRIERE, name[:1].upper() + name[1:]))
        basket += [
            Purchase(Upgrade.AMBITION, colour)
            for colour in Colour
            if colour in data.get(Upgrade.AMBITION, ())
        ]
        barda = [copy for copy in self.travellers if str(copy.pk) in data.get(Upgrade.BARDA, ())]
        return {"basket": basket, "barda": barda, "art": data.get("art", "")}

    def purchases(self) -> list[Purchase]:
        """Those that can be read, even if a field is wrong."""
        self.is_valid()
        return [*self.cleaned_data["basket"], *map(xp.for_barda, self.cleaned_data["barda"])]

    def bill(self, purchases: list[Purchase]) -> upgrades.Bill:
        return upgrades.price(purchases, self.sheet, self.state.rules)


def refilled(baskets: list[Mapping[str, Any]]) -> QueryDict:
    """The form's values for baskets that were just undone, from their entries' data."""
    query = QueryDict(mutable=True)
    for data in baskets:
        for purchase in data.get("basket", ()):
            upgrade = purchase["upgrade"]
            if upgrade in COUNTED:
                query[upgrade] = str(int(query.get(upgrade, "0")) + 1)
            else:
                query.appendlist(upgrade, purchase["choice"])
        for copy_id in data.get("barda", ()):
            query.appendlist(Upgrade.BARDA, copy_id)
        if data.get("art"):
            query["art"] = data["art"]
    return query
