from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django import forms

from characters.collection.forms import choose, offer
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
