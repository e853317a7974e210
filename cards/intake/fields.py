"""The form field that receives the widget's value."""

import re
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

import orjson
from django import forms

from cards.actions.typed import NAME_LENGTH
from cards.intake.forms import TypedForm
from cards.lists.lines import EXTRAS, MAX_EXTRA, MAX_LINES, MAX_QUANTITY, SIDEBOARD, tidy
from rulebook import french
from tables import form_errors, waiting
from tables.fields import GoldField
from tables.models import Job

_QUICK_CHARACTERS = 30_000  # About 300 lines.
_DAMAGED = "La liste des cartes est illisible. Recharge la page, puis réessaie."


@dataclass(frozen=True)
class Choice:
    """One line of the widget: a printing's id, or the details of a card to type in."""

    printing_id: UUID | None
    typed: dict[str, Any]
    quantity: int = 1
    section: str = ""
    extra: dict[str, str] = field(default_factory=dict)


class CardsField(forms.Field):
    """Cleans to `Choice`s, for `cards.intake.resolve`. `max_cards` bounds the sum of the quantities."""

    widget = forms.HiddenInput
    default_error_messages = {"required": "Choisis au moins une carte."}

    def __init__(self, *, max_cards: int | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.max_cards = max_cards

    def to_python(self, value: Any) -> list[Choice]:
        if len(value or "") > _QUICK_CHARACTERS:
            waiting.long_work(Job.Kind.LIST)
        try:
            rows = orjson.loads(value or "[]")
            if not isinstance(rows, list):
                raise TypeError
            if len(rows) > MAX_LINES:
                raise forms.ValidationError(f"Envoie au plus {french.number(MAX_LINES)} lignes à la fois.")
            if pending := [str(row["undecided"]) for row in rows if "undecided" in row]:
                raise forms.ValidationError(
                    f"Il reste {french.count(len(pending), 'ligne')} à vérifier : choisis la bonne carte, "
                    f"garde le nom ou écarte la ligne, à commencer par « {pending[0][:60]} »."
                )
            choices = [_choice(row) for row in rows]
        except (ValueError, TypeError, KeyError, AttributeError):
            raise forms.ValidationError(_DAMAGED) from None
        if self.max_cards and sum(choice.quantity for choice in choices) > self.max_cards:
            raise forms.ValidationError(f"Choisis au plus {french.count(self.max_cards, 'carte')} à la fois.")
        return choices


def _choice(row: dict[str, Any]) -> Choice:
    quantity, section = row.get("quantity", 1), row.get("section", "")
    if type(quantity) is not int or not 1 <= quantity <= MAX_QUANTITY:
        raise forms.ValidationError(f"Une quantité va de 1 à {french.number(MAX_QUANTITY)}.")
    extra = {key: text.strip()[:MAX_EXTRA] for key, text in row.get("extra", {}).items() if key in EXTRAS}
    if section not in ("", SIDEBOARD) or any("\0" in text for text in extra.values()):
        raise ValueError(row)
    if "price" in extra and not re.fullmatch("[0-9]{1,8}", extra["price"]):
        extra["price"] = str(GoldField().clean(extra["price"]))
    if "typed" in row:
        return Choice(None, _typed(row["typed"]), quantity, section, extra)
    return Choice(UUID(row["printing"]), {}, quantity, section, extra)


def _typed(values: dict[str, Any]) -> dict[str, Any]:
    name = values.get("name")
    # A list kept without a catalogue is thousands of bare names, and a form for each would take a minute.
    if values.keys() == {"name"} and isinstance(name, str) and _is_plain_name(name):
        return {"name": tidy(name)}
    form = TypedForm({key: str(value) for key, value in values.items()})
    if not form.is_valid():
        reasons = " ".join(text for texts in form_errors.of(form).values() for text in texts)
        raise forms.ValidationError(f"« {str(values.get('name', ''))[:60]} » : {reasons}")
    return form.details()


def _is_plain_name(name: str) -> bool:
    return len(name) <= NAME_LENGTH and name.isprintable() and bool(french.fold(name))
