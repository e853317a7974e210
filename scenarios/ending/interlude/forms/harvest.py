from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict

from rulebook import french, gap, harvest
from rulebook.harvest import Lot
from rulebook.terms import Rarity
from scenarios.ending.forms import DraftForm, chips
from scenarios.ending.interlude.queries.state import State
from tables import form_errors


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
            return list(map(str, form_errors.listed(self)))
        return list(harvest.faults(self.cleaned_data["lots"], self.held, self.state.harvest_points))

    def crops(self) -> list[str]:
        lots = self.cleaned_data["lots"] if self.is_valid() else []
        return [f"{harvest.named(lot.rarity, lot.cards)} {french.of(lot.plane)}" for lot in lots]
