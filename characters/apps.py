from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        from cards import intake
        from characters.collection import shown

        intake.register_shown(shown.in_hands)
