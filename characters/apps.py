from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        from cards import intake
        from characters import access
        from characters.collection import visible_cards
        from tables.access import PICTURE_SHOWERS

        PICTURE_SHOWERS.append(access.shows_picture)
        intake.register_shown(visible_cards.in_hands)
