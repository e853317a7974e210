"""How the stages of an import tell their progress and their failures."""

from collections.abc import Callable

from django.db import models

from tables.jobs.running import Failure


class Step(models.TextChoices):
    STARTING = "starting", "Préparation"
    DOWNLOADING = "downloading", "Téléchargement"
    WAITING = "waiting", "Scryfall nous fait patienter"
    READING = "reading", "Lecture des cartes"
    MERGING = "merging", "Rangement dans le catalogue"


Report = Callable[[Step, int | None], None]


class ImportFailure(Failure):
    """The catalogue is as it was."""


def silent(step: Step, percent: int | None) -> None:
    pass


def percent(done: int, total: int) -> int | None:
    return min(100, 100 * done // total) if total else None
