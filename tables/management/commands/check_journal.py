from typing import Any

from django.core.management.base import BaseCommand, CommandError

from rulebook import french
from tables.jobs.snapshot import snapshot
from tables.journal import audit
from tables.models import Entry


class Command(BaseCommand):
    help = "Recalcule PO, XP, PV, cartes et tout l’état du jeu à partir du journal, et signale chaque écart."

    def handle(self, *args: Any, **options: Any) -> None:
        with snapshot():
            differences = audit.differences()
            entries = Entry.objects.count()
        for difference in differences:
            self.stdout.write(difference)
        if differences:
            raise CommandError(f"{french.count(len(differences), 'écart')} avec le journal.")
        self.stdout.write(f"Journal cohérent : {french.count(entries, 'entrée')}, aucun écart.")
