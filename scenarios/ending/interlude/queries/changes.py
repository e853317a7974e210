from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Shift:
    """One line of a before and after."""

    label: str
    before: object
    after: object


def changed(shifts: Iterable[Shift]) -> list[Shift]:
    return [shift for shift in shifts if shift.before != shift.after]
