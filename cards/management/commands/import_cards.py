import argparse
from pathlib import Path
from typing import Any
from uuid import UUID

from django.core.management.base import BaseCommand, CommandError, CommandParser
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn

from cards.importing import bulk, jobs
from cards.importing.progress import ImportFailure, Step
from tables.errors import Refusal
from tables.jobs import running


class Command(BaseCommand):
    help = "Importe le catalogue des cartes depuis un fichier, ou le télécharge chez Scryfall."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, help="JSON Lines ou tableau JSON, gzippé ou non")
        parser.add_argument(
            "--prices", action="store_true", help="télécharge le petit fichier, sans français"
        )
        parser.add_argument("--job", type=UUID, help=argparse.SUPPRESS)

    def handle(self, *args: Any, file: Path | None, prices: bool, job: UUID | None, **options: Any) -> None:
        console = Console()
        columns = ("{task.description}", BarColumn(), TaskProgressColumn())
        with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task(Step.STARTING.label)

            def watch(step: Step, percent: int | None) -> None:
                bar.update(task, description=step.label, completed=100 if step == Step.MERGING else percent)

            try:
                outcome = running.carry_out(
                    jobs.register(file.name if file else jobs.SCRYFALL, job),
                    lambda: jobs.load(bulk.PRICES if prices else bulk.EVERYTHING, file, watch),
                )
            except (ImportFailure, Refusal) as failure:
                raise CommandError(str(failure)) from None
        self.stdout.write(outcome)
