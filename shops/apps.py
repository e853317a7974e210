from importlib import import_module

from django.apps import AppConfig


class ShopsConfig(AppConfig):
    name = "shops"

    def ready(self) -> None:
        from campaigns import story
        from cards.subsets import SOURCES
        from characters.collection.linkable import PLACES, Place
        from shops import links
        from shops.actions import linking, shops
        from shops.box.queries import inventory
        from world.actions.entries import FOLLOWERS

        story.TARGETS.append(links.targets)
        FOLLOWERS.append(shops.follow_entry)
        SOURCES.insert(0, inventory.subsets)

        import_module("shops.visible_cards")
        PLACES.extend(
            [Place(linking.shelved, linking.link_shelved), Place(linking.boxed, linking.link_boxed)]
        )
