from django.apps import AppConfig


class PrepConfig(AppConfig):
    name = "scenarios.prep"

    def ready(self) -> None:
        from characters.collection import linkable
        from scenarios.prep import access
        from scenarios.prep.actions import cards, items
        from tables.access import PICTURE_SHOWERS
        from world.actions.entries import FOLLOWERS

        FOLLOWERS.append(items.follow_entry)
        PICTURE_SHOWERS.append(access.shows_picture)
        linkable.PLACES.append(linkable.Place(cards.of_items, cards.link_in_items))
        linkable.PLACES.append(linkable.Place(cards.of_adversaries, cards.link_in_adversaries))
