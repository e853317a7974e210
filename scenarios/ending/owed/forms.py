import json
from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict

from cards.intake.fields import CardsField
from scenarios.ending.models import Debt
from scenarios.ending.owed.queries import debts
from shops.proposals.queries.lines import Line

MOST_CARDS = 500


class DeliveryForm(forms.Form):
    cards = CardsField(required=False, max_cards=MOST_CARDS)
    # One value for each proposed card that the MJ keeps.
    proposed = CardsField(required=False, max_cards=MOST_CARDS)

    def __init__(self, debt: Debt, data: QueryDict) -> None:
        merged = data.copy()
        merged["proposed"] = f"[{','.join(data.getlist('proposed'))}]"
        super().__init__(merged)
        gone = "Une de ces cartes a déjà été rendue."
        self.fields["recovered"] = forms.ModelMultipleChoiceField(
            debts.lost_cards(debt.character),
            required=False,
            error_messages={"invalid_choice": gone, "invalid_pk_value": gone},
        )


def as_values(drawn: Sequence[Sequence[Line]]) -> list[dict[str, Any]]:
    """A card and its substitute have the same rank."""
    return [
        {
            "rank": rank,
            "pick": pick,
            "value": json.dumps({"printing": str(pick.printing.pk), "quantity": pick.quantity}),
        }
        for rank, picks in enumerate(drawn)
        for pick in picks
    ]
