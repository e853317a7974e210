from typing import Any

from django import forms
from django.http import QueryDict

from characters.models import Copy
from rulebook import casting, mana
from rulebook.terms import Zone
from scenarios.play.queries.hand import Hand, costs
from tables import readers
from tables.fields import NumberField
from tables.templatetags.ui import mana as draw_mana

MOST_X = 99


class CastForm(forms.Form):
    """Without `manual`, the proposed sources pay."""

    kind = forms.TypedChoiceField(
        label="Ce que représente la carte",
        choices=casting.Kind.choices(),
        coerce=casting.Kind,
        widget=forms.RadioSelect,
        error_messages={"required": "Dis ce que représente la carte."},
    )
    x = NumberField(label="Valeur de X", max_value=MOST_X, required=False)
    intent = forms.CharField(
        label="Ce que tu veux en faire (facultatif)",
        max_length=200,
        required=False,
        help_text=readers.UNLESS_SECRET,
    )
    secret = forms.BooleanField(label="À l’insu des autres joueurs", required=False)
    manual = forms.BooleanField(required=False)

    def __init__(self, hand: Hand, copy: Copy, data: QueryDict | None = None, *, is_mj: bool = False) -> None:
        card = copy.printing.card
        allowed = casting.kinds(hand.candidate(copy))
        suggested = casting.suggested_kind(card.types, card.mana_value, card)
        initial = {"kind": suggested.value if suggested in allowed else "", "secret": copy.secret}
        super().__init__(data, initial=initial, auto_id="cast-%s", use_required_attribute=False)
        self.hand, self.copy = hand, copy
        self.free = copy.zone == Zone.BARDA
        self.piles = [] if self.free else hand.sources(copy, indirect=is_mj)
        if self.free:
            del self.fields["kind"]
        elif not is_mj and not self.is_bound:
            self.fields["kind"].widget.choices = [(kind.value, kind.label) for kind in allowed]
        if self.free or not mana.has_x(card.mana_cost):
            del self.fields["x"]
        if not self.free and len(costs(card)) > 1:
            self.fields["half"] = forms.TypedChoiceField(
                label="Moitié jouée",
                choices=list(enumerate(map(draw_mana, costs(card)))),
                coerce=int,
                initial=0,
                required=False,
                widget=forms.RadioSelect,
            )
        for pile in self.piles:
            self.fields[pile.key] = NumberField(max_value=999, required=False)

    def sources(self) -> list[Copy] | None:
        """Once validated. None when nothing can pay."""
        data = self.cleaned_data
        if self.free:
            return []
        if data.get("manual"):
            return self.hand.chosen(self.copy, {pile.key: data.get(pile.key) or 0 for pile in self.piles})
        return self.hand.propose(self.copy, data.get("x") or 0, data.get("half") or 0)

    def arguments(self) -> dict[str, Any]:
        given = {name: self.cleaned_data.get(name) for name in ("kind", "x", "half", "intent", "secret")}
        return {name: value for name, value in given.items() if value}
