from django.apps import AppConfig


class EndingConfig(AppConfig):
    name = "scenarios.ending"

    def ready(self) -> None:
        from scenarios import invariants
        from tables.journal.invariants import CHECKS

        CHECKS.append(invariants.broken)
