from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser
from django.template.defaultfilters import filesizeformat

from arpenteur_site.backups import archive, saving, schema
from arpenteur_site.backups.archive import BackupError
from arpenteur_site.launcher import folders
from rulebook import french


class Command(BaseCommand):
    help = "Écrit toutes les données, images comprises, dans un fichier. Le serveur peut rester allumé."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FICHIER", help="par exemple sauvegarde.zip")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if file.exists() and not (file.is_file() and (not file.stat().st_size or archive.is_backup(file))):
            raise BackupError(f"{file} existe déjà et n’est pas une sauvegarde : choisis un autre nom.")
        if not schema.tables():
            raise BackupError(f"Il n’y a encore rien à sauvegarder pour {folders.data_dir()}.")
        saving.save(file)
        self.stdout.write(
            french.typeset(f"Sauvegarde écrite : {file} ({filesizeformat(file.stat().st_size)}).")
        )
