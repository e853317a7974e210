from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        from cards import intake
        from characters.collection import visible_cards

        intake.register_shown(visible_cards.in_hands)
