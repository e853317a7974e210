"""The terms of a proposal, and its lines as the MJ sends them back."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django import forms
from django.http import Http404, QueryDict

from campaigns.access import Viewer
from cards.access import Scope
from cards.intake.fields import CardsField
from rulebook.terms import Characteristic, Rarity
from rulebook.wares import Ware
from shops import access
from shops.forms import PlaneForm
from shops.proposals.queries.lines import Line
from shops.proposals.queries.pool import Source, default_source
from shops.proposals.queries.stock import USUAL_COUNT
from tables import gestures
from tables.errors import Refusal
from tables.fields import GoldField, NumberField

_MOST_REJECTED = 30


class DrawForm(forms.Form):
    source = forms.ChoiceField(label="Puiser dans", choices=Source.choices(), widget=forms.RadioSelect)
    seed = NumberField(label="Tirage n°", help_text="Le même numéro redonne la même proposition.")

    def offer_sources(self, owner_id: UUID) -> None:
        """An MJ who keeps no box is not asked."""
        self.initial["source"] = default_source(owner_id)
        if self.initial["source"] == Source.CATALOGUE:
            self.fields["source"].widget = forms.HiddenInput()


class GarnishForm(DrawForm, PlaneForm):
    sells = forms.MultipleChoiceField(
        label="Marchandises",
        choices=Ware.choices(),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Coche au moins un genre de marchandise."},
    )
    speciality = forms.CharField(label="Spécialité", max_length=100, required=False)
    rarities = forms.MultipleChoiceField(
        label="Raretés",
        choices=Rarity.choices(),
        initial=[Rarity.BASIC, Rarity.COMMON, Rarity.UNCOMMON, Rarity.RARE],
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Coche au moins une rareté."},
    )
    elsewhere = forms.BooleanField(label="Avec mes cartes d’autres plans", initial=True, required=False)
    count = NumberField(label="Cartes différentes", min_value=1, max_value=60, initial=USUAL_COUNT)
    budget = GoldField(label="Budget en PO", help_text="Valeur du stock.", required=False)


class OthersForm(forms.Form):
    cards = CardsField(required=False, max_cards=200)


class _LineForm(forms.Form):
    printing = forms.UUIDField()
    quantity = NumberField(max_value=99, required=False)
    in_skill = forms.BooleanField(required=False)
    characteristic = forms.ChoiceField(choices=Characteristic.choices(), required=False)
    substitute = forms.UUIDField(required=False)


def read_lines(data: QueryDict, viewer: Viewer) -> list[Line]:
    """Each line's fields are prefixed with its key: `3-printing`, `3-quantity`."""
    keys = [name.removesuffix("-printing") for name in data if name.endswith("-printing")]
    rows: dict[str, dict[str, Any]] = {key: gestures.cleaned(_LineForm(data, prefix=key)) for key in keys}
    scope = Scope(viewer.campaign.mj_id, all_typed=True)
    printings = scope.printings().in_bulk([row["printing"] for row in rows.values()])
    if any(row["printing"] not in printings for row in rows.values()):
        raise Refusal("Une de ces cartes n’existe plus : demande une autre proposition.")
    return [
        Line(
            key,
            printings[row["printing"]],
            row["quantity"] or 0,
            row["in_skill"],
            row["characteristic"],
            rejected=list(map(access.identifier, data.getlist(f"{key}-rejected")[-_MOST_REJECTED:])),
            offered=row["substitute"],
        )
        for key, row in rows.items()
    ]


@dataclass(frozen=True)
class Redraw:
    line: Line
    others: list[Line]

    @property
    def key(self) -> str:
        return self.line.key

    @property
    def rejected(self) -> list[UUID]:
        return [*self.line.rejected, self.line.printing.pk]

    @property
    def without(self) -> list[UUID]:
        return [shown for line in (self.line, *self.others) for shown in (line.printing.pk, *line.rejected)]

    def seed(self, draw: int) -> str:
        return f"{draw}-{self.key}-{len(self.rejected)}"


def read_redraw(data: QueryDict, viewer: Viewer) -> Redraw:
    lines = {line.key: line for line in read_lines(data, viewer)}
    line = lines.pop(data.get("ligne", ""), None)
    if not line:
        raise Http404
    return Redraw(line, list(lines.values()))
