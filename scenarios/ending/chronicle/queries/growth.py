"""Each character's numbers from one scenario to the next, replayed from the journal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from uuid import UUID

from campaigns.access import Viewer
from characters import access as characters
from characters.models import Character
from characters.queries import figures
from rulebook import french
from rulebook.terms import Characteristic
from scenarios.ending.models import Interlude
from scenarios.prep.models import Scenario
from tables.models import Change

WIDTH, HEIGHT, MARGIN = 200, 56, 6
_BASES = tuple(which.value for which in Characteristic)
_FIELDS = ("max_life", "gold", *_BASES)
_EARNED = "earned"
_CREATION = tuple(f"characters.{step}" for step in ("identity", "origins", "points", "accept"))


@dataclass(frozen=True)
class Curve:
    """A value before the first scenario, then after each one and its interlude."""

    label: str
    values: list[int]

    @property
    def dots(self) -> list[tuple[str, str]]:
        """As text, which no locale puts a comma in."""
        low, high = min(self.values), max(self.values)
        step = (WIDTH - 2 * MARGIN) / (len(self.values) - 1)
        heights = [(value - low) / (high - low) if high > low else 0.5 for value in self.values]
        return [
            (f"{MARGIN + index * step:.1f}", f"{HEIGHT - MARGIN - height * (HEIGHT - 2 * MARGIN):.1f}")
            for index, height in enumerate(heights)
        ]

    @property
    def told(self) -> str:
        return ", ".join(map(french.number, self.values))


@dataclass(frozen=True)
class Growth:
    who: figures.Summary
    curves: list[Curve]


def of(viewer: Viewer, party: Sequence[Character]) -> list[Growth]:
    """With only the curves that this viewer may see, for those who have lived through an interlude."""
    finished = viewer.campaign.scenarios.filter(state=Scenario.State.FINISHED).order_by("finished_at")
    chapters: list[UUID | None] = [None, *finished.values_list("pk", flat=True)]
    moves = _moves(party)
    interludes = Interlude.objects.filter(character__in=party).values_list("character", "scenario", "xp")
    moves.update({(character, scenario, _EARNED): xp for character, scenario, xp in interludes})
    found = []
    for character in party:
        lived = [n for n, chapter in enumerate(chapters) if (character.pk, chapter, _EARNED) in moves]
        if not lived:
            continue
        curves = []
        for label, names in _visible(viewer, character).items():
            steps = [sum(moves[character.pk, chapter, name] for name in names) for chapter in chapters]
            # Whatever came before the character's first interlude is where they started from.
            curves.append(Curve(label, list(accumulate(steps))[lived[0] - 1 :]))
        found.append(Growth(figures.summary(character), curves))
    return found


def _visible(viewer: Viewer, character: Character) -> dict[str, tuple[str, ...]]:
    """Each curve, with the fields that it adds up."""
    curves = {"PV maximum": ("max_life",), "Caractéristiques": _BASES}
    if characters.sees_belongings(viewer, character):
        curves["PO"] = ("gold",)
    if characters.runs(viewer, character):
        curves["XP gagnés"] = (_EARNED,)
    return curves


def _moves(party: Sequence[Character]) -> Counter[tuple[UUID, UUID | None, str]]:
    """By how much each field moved in each chapter. A character's first values belong to none."""
    moved = Change.objects.standing().filter(op__in=[Change.Op.ADD, Change.Op.SET], field__in=_FIELDS)
    changes = (Change.objects.filter(op=Change.Op.CREATE) | moved).filter(
        model=Character.journal_key, subject__in=[character.pk for character in party]
    )
    moves: Counter[tuple[UUID, UUID | None, str]] = Counter()
    rows = changes.values_list("subject", "entry__chapter", "entry__kind", "op", "field", "before", "after")
    for subject, chapter, kind, op, name, before, after in rows:
        assert after is not None
        if op == Change.Op.CREATE:
            moves.update({(subject, None, field): after[field] for field in _FIELDS})
        else:
            moves[subject, None if kind in _CREATION else chapter, name] += after - (
                before if op == Change.Op.SET else 0
            )
    return moves
