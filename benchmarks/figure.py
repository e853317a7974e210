import statistics
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """`target` is a ceiling. `detail` gives the raw measure and its baseline from the same run."""

    name: str
    value: float
    target: float
    detail: str = ""

    @property
    def holds(self) -> bool:
        return self.value <= self.target


def ratio(name: str, measured: float, baseline: float, target: float) -> Figure:
    """Both in seconds."""
    return Figure(
        name, round(measured / baseline, 2), target, f"{1000 * measured:.1f} ms / {1000 * baseline:.1f} ms"
    )


def p95(times: Sequence[float]) -> float:
    return statistics.quantiles(times, n=20, method="inclusive")[-1]
