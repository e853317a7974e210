from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        from campaigns import story
        from cards import intake
        from characters import access, links
        from characters.collection import linkable, visible_cards
        from tables.access import PICTURE_SHOWERS
        from world.actions import entries

        PICTURE_SHOWERS.append(access.shows_picture)
        story.TARGETS.append(links.targets)
        linkable.PLACES.append(linkable.Place(entries.cards_of_campaign, entries.link_cards))
        intake.register_shown(visible_cards.in_hands)
