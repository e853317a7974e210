from typing import Any

from django import forms
from django.http import QueryDict

from characters.queries import figures
from rulebook import french, gap, upkeep
from rulebook.terms import Characteristic
from scenarios.ending.forms import DraftForm, chips
from scenarios.ending.interlude.queries.changes import Shift, changed
from scenarios.ending.interlude.queries.state import State
from tables.fields import NumberField


class UpkeepForm(DraftForm):
    """The free points and the upkeep."""

    def __init__(self, state: State, data: QueryDict, lenient: bool = False, *, is_mj: bool) -> None:
        super().__init__()
        self.state, character = state, state.character
        self.price = upkeep.cost(state.months, state.rules)
        bases = [(which.value, f"{which.label} · {getattr(character, which)}") for which in Characteristic]
        for index in range(len(state.unspent)):
            label = "Un autre point, mis de côté plus tôt" if index else "Quelle caractéristique progresse ?"
            choices = [*bases, ("", "Plus tard")]
            self.fields[f"point-{index}"] = chips(french.typeset(label), choices, required=False, initial="")
        if state.owes_upkeep:
            choices = [("yes", f"Payer {french.gold(self.price)}"), ("no", "Se priver")]
            label = f"Pour {gap.in_months(state.months)}"
            self.fields["pay"] = chips(label, choices, initial="yes" if self.affordable else "no")
            if is_mj:
                usual = f"Laisse vide pour {upkeep.LIFE_A_MONTH} par mois."
                self.fields["taken"] = NumberField(
                    label="PV perdus", max_value=999, required=False, help_text=usual
                )
        self.bind(data, lenient=lenient)

    @property
    def affordable(self) -> bool:
        return self.price <= self.state.character.gold

    @property
    def hardship(self) -> int:
        return upkeep.hardship(self.state.character.life, self.state.months)

    def point_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name.startswith("point-")]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("pay") == "yes" and not self.affordable:
            missing = french.gold(self.price - self.state.character.gold)
            raise forms.ValidationError({"pay": f"Il manque {missing} pour payer."})
        return {
            "points": [
                Characteristic(data[field.name]) for field in self.point_fields() if data.get(field.name)
            ],
            "pay": data["pay"] == "yes" if "pay" in data else None,
            "taken": data.get("taken"),
        }

    def shifts(self) -> list[Shift]:
        if not self.is_valid():
            return []
        data, character = self.cleaned_data, self.state.character
        sums = figures.figures([character])[character.pk].characteristics
        shifts = [
            Shift(which.label, sums[which].total, sums[which].total + data["points"].count(which))
            for which in Characteristic
        ]
        if data["pay"] is not None:
            lost = upkeep.hardship(character.life, self.state.months, data["taken"])
            gold = character.gold - self.price * data["pay"]
            shifts.append(Shift("PO", french.number(character.gold), french.number(gold)))
            shifts.append(
                Shift("PV", character.life, character.max_life if data["pay"] else character.life - lost)
            )
        return changed(shifts)
