from django.db.models import QuerySet

from scenarios.ending.interlude.queries.state import State, Step
from tables.models import Entry, Line, Seat

_KINDS = {
    Step.HARVEST: ("ending.harvest",),
    Step.UPKEEP: ("ending.settle",),
    Step.EXPERIENCE: ("ending.spend", "ending.career"),
    Step.OCCUPATIONS: ("ending.occupy", "ending.pursue", "ending.rest", "ending.give_up"),
}


def entries(current: State, *steps: Step) -> QuerySet[Entry]:
    kinds = [kind for step in steps for kind in _KINDS[step]]
    rows = Entry.objects.standing().filter(table=current.character.campaign_id, kind__in=kinds)
    return rows.filter(data__contains=current.mark).order_by("-number")


def told(current: State, seat: Seat) -> dict[Step, list[str]]:
    """What each step has done so far."""
    lines = Line.objects.filter(entry__in=entries(current, *Step)).seen_by(seat)
    found = list(lines.values_list("entry__kind", "text"))
    return {step: [text for kind, text in found if kind in _KINDS[step]] for step in Step}
