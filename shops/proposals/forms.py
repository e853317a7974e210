"""The terms of a proposal, and its lines as the MJ sends them back."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django import forms
from django.http import Http404, HttpResponse, QueryDict

from campaigns.access import Viewer
from cards.access import Scope
from cards.intake.fields import CardsField
from cards.models import Printing
from rulebook import prices
from rulebook.house import HouseRules
from rulebook.terms import Characteristic, Rarity
from rulebook.wares import Ware
from shops import access
from shops.forms import PlaneForm
from shops.proposals.queries.pool import Source
from shops.proposals.queries.stock import USUAL_COUNT
from tables import gestures
from tables.errors import Refusal
from tables.fields import GoldField, NumberField

_MOST_REJECTED = 30


class DrawForm(forms.Form):
    source = forms.ChoiceField(label="Puiser dans", choices=Source.choices(), widget=forms.RadioSelect)
    seed = NumberField(label="Tirage n°", help_text="Le même numéro redonne la même proposition.")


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
    count = NumberField(label="Cartes différentes", min_value=1, max_value=60, initial=USUAL_COUNT)
    budget = GoldField(label="Budget en PO", help_text="Valeur du stock.", required=False)


class OthersForm(forms.Form):
    cards = CardsField(required=False, max_cards=200)


class _LineForm(forms.Form):
    printing = forms.UUIDField()
    quantity = NumberField(max_value=99, required=False)
    in_skill = forms.BooleanField(required=False)
    characteristic = forms.ChoiceField(choices=Characteristic.choices(), required=False)


@dataclass(frozen=True)
class SentLine:
    key: str
    printing: Printing
    quantity: int
    in_skill: bool
    characteristic: str

    def value(self, rules: HouseRules) -> int:
        return self.quantity * prices.listed(self.printing.price, self.printing.rarity, rules)[0]


def read_lines(data: QueryDict, viewer: Viewer) -> list[SentLine]:
    """Each line's fields are prefixed with its key: `3-printing`, `3-quantity`."""
    keys = [name.removesuffix("-printing") for name in data if name.endswith("-printing")]
    rows: dict[str, dict[str, Any]] = {key: gestures.cleaned(_LineForm(data, prefix=key)) for key in keys}
    scope = Scope(viewer.campaign.mj_id, all_typed=True)
    printings = scope.printings().in_bulk([row["printing"] for row in rows.values()])
    if any(row["printing"] not in printings for row in rows.values()):
        raise Refusal("Une de ces cartes n’existe plus : demande une autre proposition.")
    return [
        SentLine(
            key, printings[row["printing"]], row["quantity"] or 0, row["in_skill"], row["characteristic"]
        )
        for key, row in rows.items()
    ]


@dataclass(frozen=True)
class Redraw:
    line: SentLine
    others: list[SentLine]
    rejected: list[UUID]  # The printings that this line has shown, which it does not show again.
    without: list[UUID]

    @property
    def key(self) -> str:
        return self.line.key

    def seed(self, draw: int) -> str:
        return f"{draw}-{self.key}-{len(self.rejected)}"


def read_redraw(data: QueryDict, viewer: Viewer) -> Redraw:
    lines = {line.key: line for line in read_lines(data, viewer)}
    line = lines.pop(data.get("ligne", ""), None)
    if not line:
        raise Http404
    past = {key: list(map(access.identifier, data.getlist(f"{key}-rejected"))) for key in [*lines, line.key]}
    rejected = [*past[line.key][-_MOST_REJECTED:], line.printing.pk]
    shown = [other.printing.pk for other in (line, *lines.values())]
    return Redraw(
        line, list(lines.values()), rejected, [*shown, *(one for ids in past.values() for one in ids)]
    )


def nothing_else(viewer: Viewer, redraw: Redraw) -> HttpResponse:
    """Leave the line as it is, with a word in it."""
    response = viewer.render("shops/proposals/nothing_else.html")
    response["HX-Retarget"], response["HX-Reswap"] = f"#drawn-{redraw.key} .ware-marks", "innerHTML"
    return response
