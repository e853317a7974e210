"""What the TV puts on its stage, and the roll that it keeps in view."""

from dataclasses import dataclass
from itertools import groupby
from uuid import UUID

from django.db.models import Exists, OuterRef, Q
from django.utils.text import Truncator

from campaigns.models import Campaign
from characters.models import Character
from rulebook import french
from rulebook.terms import Characteristic
from rulebook.trials import Outcome
from scenarios.play.queries.items import Shown, Story
from scenarios.prep.models import Item
from tables.models import Entry, Line, Seat

_ROLL, _TEST, _DAMAGE = "play.roll", "play.test", "play.damage"
_NAME_LETTERS = 20


@dataclass(frozen=True)
class Roll:
    pk: UUID
    total: str  # Of a free roll.
    lines: list[str]


def handout(story: Story | None) -> Shown | None:
    """A document has the stage to itself, until something else is revealed."""
    latest = story.fresh[0] if story and story.fresh else None
    return latest if latest and latest.kind == Item.Kind.HANDOUT else None


def latest_roll(campaign: Campaign, onlooker: Seat) -> Roll | None:
    """Since the latest scenario began, among those whose result everyone was told."""
    told = Line.objects.seen_by(onlooker)
    # A secret blow still tells everyone of the PV lost.
    struck = Q(kind=_DAMAGE, data__blows__0__public=True)
    entry = (
        Entry.objects.standing()
        .filter(Q(kind__in=(_ROLL, _TEST)) | struck, table=campaign.table, chapter=campaign.table.chapter)
        .filter(Exists(told.filter(entry=OuterRef("pk"))))
        .order_by("-number")
        .first()
    )
    if entry is None:
        return None
    lines = list(told.filter(entry=entry))
    if entry.kind == _TEST and len(lines) > 1:
        return Roll(entry.pk, "", _verdicts(entry, lines))
    total = french.number(entry.data["total"]) if entry.kind == _ROLL else ""
    # A blow's second line, the PV left, is on the character's own card.
    firsts = [next(same).text for _, same in groupby(lines, lambda line: line.about or line.pk)]
    return Roll(entry.pk, total, firsts)


def _verdicts(entry: Entry, told: list[Line]) -> list[str]:
    """« Tout lancer » writes a long line for each: this is their gist."""
    rolled = Character.everything.filter(pk__in=[line.about for line in told])
    names = {str(pk): Truncator(name).chars(_NAME_LETTERS) for pk, name in rolled.values_list("pk", "name")}
    tests = [test for test in entry.data["tests"] if test["character"] in names]
    lines = [f"Test {french.of(Characteristic(tests[0]['characteristic']).label)}"]
    for success, label in ((True, Outcome.SUCCESS.label), (False, Outcome.FAILURE.label)):
        if who := french.listing(names[test["character"]] for test in tests if test["success"] == success):
            lines.append(french.typeset(f"{label} : {who}"))
    return lines
