from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        from campaigns import story
        from cards import intake
        from cards.subsets import SOURCES
        from characters import access, links
        from characters.collection import linkable, subsets, visible_cards
        from tables.access import PICTURE_SHOWERS
        from world.actions import entries

        PICTURE_SHOWERS.append(access.shows_picture)
        story.TARGETS.append(links.targets)
        linkable.PLACES.append(linkable.Place(entries.cards_of_campaign, entries.link_cards))
        SOURCES.append(subsets.of_characters)
        intake.register_shown(visible_cards.in_hands)
