"""« Précédemment… », from when a scenario starts or resumes until its next reveal."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import Max, Q, QuerySet

from scenarios.prep import access as prep
from scenarios.prep.models import Item, Scenario
from tables.models import Entry, Line, Seat
from tables.prepared import first, prepared
from world import access as world
from world.models import WorldEntry
from world.queries import entries

MOST = 4
MOST_CHANGES = 6
_CURTAINS = ("play.start", "play.pause")
_CHANGES = Q(entry__kind__startswith="ending.") | Q(
    entry__kind__in=[
        "play.condition",
        "play.title",
        "play.reward",
        "combat.losses",
        "combat.loot",
        "trade.accept",
    ]
)


@dataclass(frozen=True)
class Recap:
    previous: str  # The last finished scenario's title.
    quests: list[str]
    people: list[entries.Label]
    changes: list[str]


@prepared
def _last_turn(scenario_id: UUID) -> QuerySet[Entry]:
    standing = Entry.objects.standing().filter(chapter=scenario_id)
    return standing.filter(kind__in=(*_CURTAINS, "play.reveal", "play.improvise")).order_by("-number")[:1]


def of(scenario: Scenario, reader: Seat, character_id: UUID | None) -> Recap | None:
    last = first(_last_turn(scenario.pk))
    if not last or last.kind not in _CURTAINS or scenario.state == Scenario.State.PAUSED:
        return None
    previous = (
        prep.known_scenarios(reader).filter(state=Scenario.State.FINISHED).order_by("-finished_at").first()
    )
    quests = (
        prep.known_items(reader)
        .filter(kind=Item.Kind.QUEST, done=False)
        .order_by("-scenario__started_at", "-is_main")
    )
    met = (
        world.meetings(reader)
        .filter(entry__kind=WorldEntry.Kind.NPC, entry__merged_into=None)
        .values_list("entry")
    )
    latest = [pk for pk, _ in met.annotate(last=Max("at")).order_by("-last")[:MOST]]
    people = sorted(
        entries.labels(world.known(reader).filter(pk__in=latest)), key=lambda one: latest.index(one.pk)
    )
    chapter = scenario if last.kind == "play.pause" else previous
    changes: list[str] = []
    if character_id and chapter:
        told = Entry.objects.standing().filter(chapter=chapter.pk)
        lines = Line.objects.filter(_CHANGES, entry__in=told, about=character_id, formality=False).seen_by(
            reader
        )
        changes = list(lines.reverse().values_list("text", flat=True)[:MOST_CHANGES])[::-1]
    found = Recap(
        previous.title if previous else "",
        list(quests.values_list("title", flat=True)[:MOST]),
        people,
        changes,
    )
    return found if found.quests or people or changes else None
