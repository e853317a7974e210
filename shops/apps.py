from importlib import import_module

from django.apps import AppConfig


class ShopsConfig(AppConfig):
    name = "shops"

    def ready(self) -> None:
        from characters.collection.linkable import PLACES, Place
        from shops.actions import linking

        import_module("shops.visible_cards")
        PLACES.extend(
            [Place(linking.shelved, linking.link_shelved), Place(linking.boxed, linking.link_boxed)]
        )
