"""How the stages of an import tell their progress and their failures."""

from collections.abc import Callable

from cards.models import CatalogueImport

Step = CatalogueImport.Step
Report = Callable[[Step, int | None], None]


class ImportFailure(Exception):
    """The import stopped, for this reason, in French. The catalogue is as it was."""


def silent(step: Step, percent: int | None) -> None:
    pass


def percent(done: int, total: int) -> int | None:
    return min(100, 100 * done // total) if total else None
