from importlib import import_module

from django.apps import AppConfig


class ShopsConfig(AppConfig):
    name = "shops"

    def ready(self) -> None:
        import_module("shops.visible_cards")
