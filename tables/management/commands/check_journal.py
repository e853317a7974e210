from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import connection, transaction

from rulebook import french
from tables.journal import audit
from tables.models import Entry


class Command(BaseCommand):
    help = "Recalcule PO, XP, PV, cartes et tout l’état du jeu à partir du journal, et signale chaque écart."

    def handle(self, *args: Any, **options: Any) -> None:
        alone = not connection.in_atomic_block
        with transaction.atomic():
            if alone:
                # One snapshot, so that people can go on playing meanwhile.
                connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            differences = audit.differences()
            entries = Entry.objects.count()
        for difference in differences:
            self.stdout.write(difference)
        if differences:
            raise CommandError(f"{french.count(len(differences), 'écart')} avec le journal.")
        self.stdout.write(f"Journal cohérent : {french.count(entries, 'entrée')}, aucun écart.")
