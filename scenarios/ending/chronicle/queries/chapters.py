"""Finished scenarios as one reader may know them."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from uuid import UUID

from django.db.models import Min, Q

from campaigns.access import Viewer
from rulebook import gap, trials
from rulebook.house import HouseRules
from rulebook.trials import Difficulty
from scenarios.ending.chronicle.queries import fights
from scenarios.ending.models import Interlude
from scenarios.play.models import Participant
from scenarios.play.queries.items import Shown
from scenarios.prep import access as prep
from scenarios.prep.kinds import STAGES
from scenarios.prep.models import Item, Scenario
from tables.journal.history import Sentence
from tables.models import Entry, Line

# A roll is notable when what came of it had no more than this chance.
SURPRISE = Fraction(1, 4)
_FIGHTS = ("combat.start", "combat.end")
_ROLLS = ("play.test", "play.damage")
_FORTUNES = (
    *("play.reward", "play.gold", "play.cards", "play.title", "play.condition", "play.cure", "play.cast"),
    *("play.planeswalk", "shops.buy", "shops.sell", "shops.accept_sale", "shops.steal", "trade.accept"),
    *("collection.give", "collection.take_back", "collection.destroy", "characters.give", "characters.leave"),
    *("combat.losses", "combat.loot", "combat.cede"),
)
_INTERLUDE = tuple(
    f"ending.{verb}"
    for verb in ("harvest", "settle", "spend", "career", "occupy", "pursue", "answer", "deliver")
)
_SECTIONS = (
    ("Les combats", "sword", _FIGHTS),
    ("Les jets mémorables", "die", _ROLLS),
    ("Gains et pertes", "coin", _FORTUNES),
    ("Le dénouement", "flag", ("ending.close",)),
    ("Les mois qui suivirent", "hourglass", _INTERLUDE),
)
_OPEN_LINES = 12


@dataclass(frozen=True)
class Chapter:
    """A scenario that has started, without the MJ's notes."""

    pk: UUID
    title: str
    plane: str
    pitch: str
    telling: str
    succeeded: bool | None
    started_at: datetime | None
    finished_at: datetime | None
    number: int
    cast: list[str]
    gap: str


@dataclass(frozen=True)
class Episode:
    scene: Shown | None
    met: list[Shown]


@dataclass(frozen=True)
class Section:
    title: str
    icon: str
    lines: list[Sentence]
    more: list[Sentence]

    @property
    def is_ledger(self) -> bool:
        return self.icon in ("coin", "hourglass")


def chapters(viewer: Viewer) -> list[Chapter]:
    started = viewer.campaign.scenarios.exclude(state=Scenario.State.DRAFT).order_by("started_at")
    cast = list(Participant.objects.filter(scenario__in=started).values_list("scenario", "character__name"))
    weeks = dict(Interlude.objects.filter(scenario__in=started).values_list("scenario", "weeks"))
    columns = ("pk", "title", "plane", "pitch", "telling", "succeeded", "started_at", "finished_at")
    return [
        Chapter(
            **{**row, "telling": row["telling"] if row["finished_at"] else ""},
            number=number,
            cast=[name for scenario, name in cast if scenario == row["pk"]],
            gap=gap.told(weeks[row["pk"]]) if weeks.get(row["pk"]) else "",
        )
        for number, row in enumerate(started.values(*columns), 1)
    ]


def quests(viewer: Viewer, scenario_id: UUID) -> list[dict[str, object]]:
    rows = prep.known_items(viewer.seat).filter(scenario=scenario_id, kind=Item.Kind.QUEST)
    return [
        dict(row)
        for row in rows.order_by("-is_main", "position").values(
            "title", "done", "is_main", "revealed", "shown_to"
        )
    ]


def episodes(viewer: Viewer, scenario_id: UUID) -> list[Episode]:
    """What this viewer was shown, in order: each scene or place, with who and what was met there."""
    shown = prep.known_items(viewer.seat).filter(scenario=scenario_id).exclude(revealed=False, shown_to=[])
    first = Min("reveals__created_at", filter=Q(reveals__retired=False))
    items = shown.exclude(kind=Item.Kind.QUEST).select_related("entry__merged_into").annotate(first=first)
    found = [Episode(None, [])]
    for item in items.order_by("first", "position"):
        if item.kind in STAGES:
            found.append(Episode(Shown.of(item), []))
        else:
            own = (each for each in found if each.scene and each.scene.pk == item.scene_id)
            next(own, found[-1]).met.append(Shown.of(item))
    return [episode for episode in found if episode.scene or episode.met]


def sections(viewer: Viewer, scenario_id: UUID) -> list[Section]:
    kinds = [kind for *_, kinds in _SECTIONS for kind in kinds]
    entries = Entry.objects.standing().filter(table=viewer.campaign.pk, chapter=scenario_id, kind__in=kinds)
    rolls = {entry.pk: set(_surprises(entry, viewer.rules)) for entry in entries.filter(kind__in=_ROLLS)}
    # As a subquery, it can take minutes on a journal that PostgreSQL has not analysed yet.
    ids = list(entries.values_list("pk", flat=True))
    lines = Line.objects.filter(entry__in=ids, formality=False).seen_by(viewer.seat)
    starts = dict(entries.filter(kind=_FIGHTS[0]).values_list("pk", "data__fight"))
    accounts = fights.accounts(list(starts.values()))
    rows = []
    for entry, kind, text, public, about in lines.values_list(
        "entry", "entry__kind", "text", "public", "about"
    ):
        if entry in starts:
            rows += [(kind, Sentence(told, True)) for told in accounts.pop(UUID(starts[entry]), [])]
        elif kind not in _ROLLS or str(about) in rolls.get(entry, ()):
            rows.append((kind, Sentence(text, public)))
    found = []
    for title, icon, own in _SECTIONS:
        if told := [line for kind, line in rows if kind in own]:
            found.append(Section(title, icon, told[:_OPEN_LINES], told[_OPEN_LINES:]))
    return found


def _surprises(entry: Entry, rules: HouseRules) -> Iterator[str]:
    """Whom the entry's notable rolls are about; "None" stands for an enemy."""
    for blow in entry.data.get("blows", ()):
        if blow.get("critical"):
            yield str(blow["character"])
    for test in entry.data.get("tests", ()):
        chance = trials.chance(test["value"], Difficulty(test["die"]), rules=rules)
        if (chance if test["success"] else 1 - chance) <= SURPRISE:
            yield test["character"]
