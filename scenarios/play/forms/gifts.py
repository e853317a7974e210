from typing import Any

from django import forms

from cards import basics
from cards.intake.fields import CardsField
from cards.picks import Pick
from characters.models import Character, Condition, Until
from rulebook import french
from rulebook.terms import Colour, Origin
from scenarios.play.forms.fields import PartyForm, RowField, RowsField, played_field
from scenarios.play.queries import rewards
from tables import readers
from tables.fields import GoldField, NumberField

MOST_CARDS = 300
_ORIGINS = (
    *(Origin.GIFT, Origin.FOUND, Origin.REWARD, Origin.FAVOUR),
    *(Origin.HIRED, Origin.CREATED, Origin.LOOT, Origin.STOLEN),
)
_LANDS = dict(zip(Colour, ("Plaines", "Îles", "Marais", "Montagnes", "Forêts"), strict=True))


def _secret() -> forms.BooleanField:
    return forms.BooleanField(label="À l’insu des autres joueurs", required=False)


def _not_zero(value: int) -> None:
    if not value:
        raise forms.ValidationError("Écris un nombre autre que zéro.")


class GoldForm(PartyForm):
    focus = "amount"
    amount = GoldField(
        label="Montant",
        min_value=-1_000_000,
        validators=[_not_zero],
        help_text="Un montant négatif se retire.",
    )
    each = forms.TypedChoiceField(
        label="Répartition",
        choices=[("0", "À partager"), ("1", "À chacun")],
        coerce=lambda value: value == "1",
        required=False,
        initial="0",
        widget=forms.RadioSelect,
        help_text="Le reste d’un partage va aux premiers de la liste, 1 PO chacun.",
    )
    reason = forms.CharField(
        label="Motif (facultatif)", max_length=100, required=False, help_text=readers.AS_BELONGINGS
    )
    secret = _secret()


class LifeForm(PartyForm):
    focus = "delta"
    delta = NumberField(
        label="PV rendus",
        min_value=-999,
        max_value=999,
        validators=[_not_zero],
        help_text="Un nombre négatif en retire. Hors combat, les soins s’arrêtent au maximum.",
    )
    reason = forms.CharField(
        label="Motif (facultatif)", max_length=200, required=False, help_text=readers.EVERYONE
    )

    def build(self) -> None:
        self.fields["played"] = played_field(self.campaign)


class CardsForm(PartyForm):
    recipients_label = "Pour qui (chacun reçoit toute la liste)"
    cards = CardsField(max_cards=MOST_CARDS)
    origin = forms.TypedChoiceField(
        label="Provenance",
        choices=[(origin.value, origin.label) for origin in _ORIGINS],
        coerce=Origin,
        help_text="Elle suggère la loyauté des créatures.",
    )
    barda = forms.BooleanField(label="Directement dans le barda", required=False)
    secret = _secret()


class LandsForm(PartyForm):
    recipients_label = "Pour qui (chacun reçoit ces terrains)"

    def build(self) -> None:
        for colour, label in _LANDS.items():
            self.fields[colour] = NumberField(label=label, max_value=99, required=False)

    def lands(self) -> list[tuple[str, forms.BoundField]]:
        return [(colour.value, self[colour]) for colour in _LANDS]

    def clean(self) -> dict[str, Any]:
        counts = {colour: self.cleaned_data.pop(colour, 0) for colour in _LANDS}
        picks = [Pick(basics.land(colour), count) for colour, count in counts.items() if count]
        if not picks and not self.errors:
            raise forms.ValidationError("Indique au moins un terrain.")
        return {**self.cleaned_data, "picks": picks, "origin": Origin.FOUND}


class ConditionForm(PartyForm):
    focus = "name"
    name = forms.CharField(label="État", max_length=100, help_text=readers.AS_CHOSEN)
    effect = forms.CharField(label="Effet (facultatif)", max_length=1000, required=False)
    visibility = forms.ChoiceField(
        label="Qui le voit", choices=Condition.Visibility.choices, initial="party", widget=forms.RadioSelect
    )
    until = forms.ChoiceField(label="Durée", choices=[("", "Durable"), *Until.choices], required=False)

    def build(self) -> None:
        self.fields["played"] = played_field(self.campaign)


class TitleForm(PartyForm):
    focus = "name"
    name = forms.CharField(label="Titre", max_length=100, help_text=readers.EVERYONE)
    skills = forms.CharField(label="Compétences qu’il donne (facultatif)", max_length=1000, required=False)


class WordsForm(forms.Form):
    text = forms.CharField(
        label="Message", max_length=1000, widget=forms.Textarea({"rows": 3}), help_text=readers.RECIPIENTS
    )


class WhisperForm(PartyForm, WordsForm):
    recipients_label = "À qui (chacun ignore qui d’autre le reçoit)"


class RewardForm(PartyForm):
    """Takes the `item` among its initial values."""

    recipients_label = "Qui se partage la récompense"
    secret = _secret()

    def build(self) -> None:
        item = self.initial["item"]
        self.cards = rewards.cards_of(item)
        for row in self.cards:
            place = ", pour le barda" if row.role == row.Role.BARDA else ""
            self.fields[f"card-{row.pk}"] = RowField(
                self.characters,
                label=f"{row.quantity}{french.NBSP}× {row.printing.card.name}{place}",
                blank="À tour de rôle",
                required=False,
            )
        if item.reward_title:
            self.fields["titled"] = RowsField(
                self.characters,
                label=french.typeset(f"Qui reçoit le titre « {item.reward_title} »"),
                initial=self.fields["recipients"].initial,
                required=False,
            )
        self.fields["secret"] = self.fields.pop("secret")

    def clean(self) -> dict[str, Any]:
        chosen: dict[Any, Character | None] = {
            row.pk: self.cleaned_data.pop(f"card-{row.pk}", None) for row in self.cards
        }
        return {**self.cleaned_data, "takers": {pk: taker for pk, taker in chosen.items() if taker}}
