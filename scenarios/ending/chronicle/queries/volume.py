"""The whole chronicle as one reader may know it, for a file."""

from dataclasses import dataclass

from campaigns.access import Viewer
from scenarios.ending.chronicle.queries import chapters
from scenarios.play.queries.items import Shown
from scenarios.prep import access as prep
from scenarios.prep.models import Item


@dataclass(frozen=True)
class Account:
    chapter: chapters.Chapter
    quests: list[Shown]
    episodes: list[chapters.Episode]
    sections: list[chapters.Section]  # Empty until it is finished.

    @property
    def shown(self) -> list[Shown]:
        return [one for episode in self.episodes for one in (episode.scene, *episode.met) if one]


def read(viewer: Viewer) -> list[Account]:
    known = prep.known_items(viewer.seat).filter(scenario__campaign=viewer.campaign, kind=Item.Kind.QUEST)
    quests = list(map(Shown.of, known.exclude(revealed=False, shown_to=[]).order_by("-is_main", "position")))
    return [
        Account(
            chapter,
            [quest for quest in quests if quest.scenario_id == chapter.pk],
            chapters.episodes(viewer, chapter.pk),
            chapters.sections(viewer, chapter.pk) if chapter.finished_at else [],
        )
        for chapter in chapters.chapters(viewer)
    ]
