from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict

from characters import figures
from rulebook import french, gap, harvest, upkeep
from rulebook.harvest import Lot
from rulebook.terms import Characteristic, Rarity
from scenarios.ending.drafts import DraftForm, chips
from scenarios.ending.interlude.forms.changes import Shift, changed
from scenarios.ending.interlude.state import State
from tables.fields import NumberField


@dataclass(frozen=True)
class Plot:
    plane: str
    held: int
    points: forms.BoundField
    options: list[forms.BoundField]


class HarvestForm(DraftForm):
    """Points for each plan, then an option for each lot that they make."""

    def __init__(self, state: State, data: QueryDict, lenient: bool = False) -> None:
        super().__init__()
        self.state = state
        self.held: dict[str, int] = state.interlude.reputations if state.interlude else {}
        self.sizes: dict[str, list[int]] = {}
        for index, (plane, usual) in enumerate(harvest.suggested(self.held, state.harvest_points).items()):
            offered = [str(points) for points in range(min(self.held[plane], state.harvest_points) + 1)]
            self.fields[f"points-{index}"] = chips(
                "Points exploités", [(n, n) for n in offered], initial=usual
            )
            chosen = data.get(f"points-{index}", "")
            self.sizes[plane] = harvest.lot_sizes(int(chosen) if chosen in offered else usual)
            for lot, size in enumerate(self.sizes[plane]):
                options = [
                    (rarity.value, harvest.named(rarity, n)) for rarity, n in harvest.TABLE[size].items()
                ]
                label = f"Pour {french.count(size, 'point')}"
                # Named after its size: another row of the table is another question.
                self.fields[f"lot-{index}-{lot}-{size}"] = chips(label, options, initial=options[0][0])
        self.bind(data, lenient=lenient)

    def _lots(self, index: int, plane: str) -> list[tuple[str, int]]:
        return [(f"lot-{index}-{lot}-{size}", size) for lot, size in enumerate(self.sizes[plane])]

    def plots(self) -> list[Plot]:
        return [
            Plot(
                plane,
                self.held[plane],
                self[f"points-{index}"],
                [self[name] for name, _ in self._lots(index, plane)],
            )
            for index, plane in enumerate(self.sizes)
        ]

    @property
    def points_left(self) -> int:
        return self.state.harvest_points - sum(map(sum, self.sizes.values()))

    @property
    def weeks_left(self) -> int:
        return self.points_left * gap.WEEKS_A_POINT

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        lots = [
            Lot(plane, size, Rarity(self.cleaned_data[name]))
            for index, plane in enumerate(self.sizes)
            for name, size in self._lots(index, plane)
        ]
        return {"lots": lots}

    def faults(self) -> list[str]:
        if not self.is_valid():
            return self.complaints()
        return list(harvest.faults(self.cleaned_data["lots"], self.held, self.state.harvest_points))

    def crops(self) -> list[str]:
        lots = self.cleaned_data["lots"] if self.is_valid() else []
        return [f"{harvest.named(lot.rarity, lot.cards)} {french.of(lot.plane)}" for lot in lots]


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
