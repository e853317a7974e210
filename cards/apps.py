from django.apps import AppConfig
from django.db.models.signals import post_migrate


class CardsConfig(AppConfig):
    name = "cards"

    def ready(self) -> None:
        from cards import basics

        post_migrate.connect(basics.after_migrate, sender=self)
