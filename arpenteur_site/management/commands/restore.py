from datetime import datetime
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser
from django.utils import formats, timezone

from arpenteur_site.backups import archive, restoring, rotation, schema
from arpenteur_site.launcher import folders, installation
from rulebook import french


class Command(BaseCommand):
    help = "Remplace toutes les données par celles d’une sauvegarde. Le serveur doit être arrêté."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FICHIER")
        parser.add_argument("--yes", action="store_true", help="remplace les données sans rien demander")

    def handle(self, *args: Any, file: Path, yes: bool, **options: Any) -> None:
        with (
            folders.server_lock("Arpenteur tourne : arrête-le avant de restaurer."),
            archive.opened(file) as (zipped, manifest),
        ):
            restoring.check_known(manifest)
            restoring.check_unused()
            made_at = timezone.localtime(datetime.fromisoformat(manifest.created_at))
            title = f"sauvegarde du {formats.date_format(made_at, 'DATETIME_FORMAT')}"
            if schema.holds_data():
                if not (yes or _confirmed(title)):
                    raise archive.BackupError("Rien n’a été modifié : réponds « oui », ou ajoute --yes.")
                self.stdout.write(
                    f"Les données actuelles sont gardées dans {rotation.add(rotation.Kind.RESTORE)}."
                )
            restoring.restore(zipped, manifest)
            folders.write_private(folders.data_dir() / folders.SECRET_KEY, manifest.secret_key)
            installation.migrate()
            schema.query("ANALYZE")
        self.stdout.write(f"La {title} est restaurée.")


def _confirmed(title: str) -> bool:
    question = f"Il y a déjà des données ici. Les mettre de côté et les remplacer par la {title} ? [oui/non] "
    try:
        return input(french.typeset(question)).strip().lower() in ("oui", "o")
    except EOFError:
        print()
        return False
