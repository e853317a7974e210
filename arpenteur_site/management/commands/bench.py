import json
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from tables.models import User

PARTS = ("pages", "phones", "tables", "campaign")


class Command(BaseCommand):
    help = "Mesure la vitesse sur des données jetables, et la compare aux objectifs."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help="écrit les mesures en JSON")
        parser.add_argument(
            "--catalogue", type=Path, metavar="FICHIER", help="mesure aussi l’import et la recherche"
        )
        parser.add_argument(
            "--only", nargs="*", choices=PARTS, default=PARTS, help="ne mesure que ces parties"
        )
        parser.add_argument(
            "--photos", type=Path, metavar="DOSSIER", help="mesure aussi la lecture de ces photos"
        )
        parser.add_argument("--scenarios", type=int, default=50, help="durée de la campagne jouée")

    def handle(self, *args: Any, **options: Any) -> None:
        if not find_spec("benchmarks") or not find_spec("playwright"):
            raise CommandError("Les mesures se lancent depuis le dépôt : python3 run.py bench")
        if User.objects.exists():
            raise CommandError("Cette base sert déjà : python3 run.py bench en crée une jetable.")
        if options["catalogue"] and not options["catalogue"].is_file():
            raise CommandError(f"Le fichier {options['catalogue']} est introuvable.")
        from benchmarks import photos, suite

        if (folder := options["photos"]) and not (folder.is_dir() and photos.among(folder)):
            raise CommandError(f"{folder} n’est pas un dossier de photos.")

        report = self.stderr if options["json"] else self.stdout
        figures = []
        for figure in suite.run(options["only"], options["catalogue"], options["scenarios"], folder):
            verdict = "tenu" if figure.holds else "MANQUÉ"
            report.write(
                f"{figure.name:<30} {figure.value:>7} ≤ {figure.target:<4} {verdict:<7} {figure.detail}", str
            )
            figures.append({**vars(figure), "holds": figure.holds})
        if options["json"]:
            self.stdout.write(json.dumps({"figures": figures}))
