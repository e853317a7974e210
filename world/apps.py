from django.apps import AppConfig


class WorldConfig(AppConfig):
    name = "world"

    def ready(self) -> None:
        from campaigns import story
        from tables.access import PICTURE_SHOWERS
        from world import access
        from world.queries import entries

        PICTURE_SHOWERS.append(access.shows_picture)
        story.TARGETS.append(entries.link_targets)
