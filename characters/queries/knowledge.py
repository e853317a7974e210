"""What a character knows, counted from the cards in their decks and réserve."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Literal
from uuid import UUID

from django.db.models import Count, Q, QuerySet

from cards import subtypes
from characters.models import Character, Copy, Subject
from rulebook import french, knowledge
from rulebook.terms import CardType, Zone

Kind = Literal["plane", "type", "subject"]
_ACCENTED = {"a": "àâä", "c": "ç", "e": "éèêë", "i": "îï", "o": "ôö", "u": "ùûü", "y": "ÿ"}


@dataclass(frozen=True)
class Row:
    kind: Kind
    name: str
    cards: int
    broad: bool = True
    code: str = ""  # The English creature type, or the subject's id.

    @property
    def key(self) -> str:
        """Names the same subject from one character or moment to the next."""
        return f"{self.kind}:{self.code or self.name}"

    @property
    def heading(self) -> str:
        return {"plane": "Plans", "type": "Types de créature", "subject": "Sujets du MJ"}[self.kind]

    @property
    def level(self) -> int:
        return knowledge.level(self.cards, self.broad)

    @property
    def label(self) -> str:
        return knowledge.LABELS[self.level]

    @property
    def steps(self) -> tuple[int, ...]:
        return knowledge.BROAD_STEPS if self.broad else knowledge.NARROW_STEPS

    @property
    def full(self) -> int:
        return self.steps[-1]

    @property
    def to_next_level(self) -> int:
        return next((step - self.cards for step in self.steps if step > self.cards), 0)


@dataclass(frozen=True)
class Source:
    name: str
    copies: int
    worth: int


def rows(character: Character, *, without: Collection[UUID] = ()) -> list[Row]:
    """Plans, creature types, then the MJ's subjects, each best known first, `without` these copies."""
    return rows_among(character.copies.exclude(pk__in=without), character.campaign_id)


def rows_among(copies: QuerySet[Copy], campaign_id: UUID) -> list[Row]:
    """Leaves out the subjects that have no card."""
    subjects = Subject.objects.filter(campaign=campaign_id)
    counts = copies.values_list("plane", "zone").annotate(Count("pk")).order_by()
    return plane_rows(counts) + _type_rows(copies) + _subject_rows(copies, list(subjects))


def plane_rows(counts: Iterable[tuple[str, str, int]]) -> list[Row]:
    """From the number of copies for each plan and zone."""
    totals: Counter[str] = Counter()
    for plane, zone, number in counts:
        totals[plane] += number * worth(zone) if plane else 0
    return _ranked(Row("plane", plane, total) for plane, total in totals.items())


def worth(zone: str) -> int:
    return {Zone.RESERVE.value: 1, Zone.PLANES.value: knowledge.PLANE_CARD_WORTH}.get(zone, 0)


def about(key: str, campaign_id: UUID) -> tuple[Row, Q] | None:
    """The subject that a row's key names, with no card yet, and the condition on copies that count."""
    kind, _, code = key.partition(":")
    if kind == "plane" and code:
        return Row("plane", code, 0), Q(plane=code, zone__in=(Zone.RESERVE, Zone.PLANES))
    if kind == "type" and code:
        return _type_row(code, 0), _CREATURES & Q(printing__card__subtypes__contains=[code])
    for subject in Subject.objects.filter(campaign=campaign_id):
        if subject_row(subject).key == key:
            return subject_row(subject), _matching(subject)
    return None


def details(
    row: Row, condition: Q, copies: QuerySet[Copy], holders: Iterable[UUID]
) -> dict[UUID, tuple[Row, list[Source]]]:
    """What `about` found, for each holder: their row, and the cards behind it."""
    sources: dict[UUID, list[Source]] = {holder: [] for holder in holders}
    groups = (
        copies.filter(condition, holder__in=list(sources))
        .values_list("holder", "printing__card__name", "zone")
        .annotate(Count("pk"))
        .order_by("printing__card__folded")
    )
    for holder, name, zone, number in groups:
        sources[holder].append(Source(name, number, number * worth(zone)))
    return {
        holder: (replace(row, cards=sum(source.worth for source in found)), found)
        for holder, found in sources.items()
    }


def subject_row(subject: Subject, cards: int = 0) -> Row:
    return Row("subject", subject.name, cards, subject.broad, str(subject.pk))


_CREATURES = Q(zone=Zone.RESERVE, printing__card__types__contains=[CardType.CREATURE.value])


def _type_row(subtype: str, cards: int) -> Row:
    return Row("type", subtypes.french(subtype).capitalize(), cards, code=subtype)


def _type_rows(copies: QuerySet[Copy]) -> list[Row]:
    totals: Counter[str] = Counter()
    groups = copies.filter(_CREATURES).values_list("printing__card__subtypes").annotate(Count("pk"))
    for kinds, number in groups.order_by():
        totals.update(dict.fromkeys(filter(subtypes.is_of_creatures, kinds), number))
    return _ranked(_type_row(subtype, total) for subtype, total in totals.items())


def _subject_rows(copies: QuerySet[Copy], subjects: list[Subject]) -> list[Row]:
    counts = {f"n{index}": Count("pk", filter=_matching(subject)) for index, subject in enumerate(subjects)}
    totals = copies.aggregate(**counts) if subjects else {}
    return _ranked(subject_row(subject, totals[f"n{index}"]) for index, subject in enumerate(subjects))


def _matching(subject: Subject) -> Q:
    condition = Q(zone=Zone.RESERVE) & ~Q(printing__card__name__in=subject.excluded)
    if subject.plane:
        condition &= Q(plane=subject.plane)
    if subject.words:
        pattern = f"(^|[^a-zà-ÿÀ-Ý])({'|'.join(map(_pattern, subject.words))})"
        fields = ("name", "name_en", "type_line", "text")
        condition &= Q(*[(f"printing__card__{name}__iregex", pattern) for name in fields], _connector=Q.OR)
    return condition


def _pattern(word: str) -> str:
    """Spells out the accents and their capitals, which the database's locale may not know."""
    letters = re.sub(r"[^a-z0-9 ]", ".", french.fold(word))
    spelled = "".join(
        f"[{letter}{_ACCENTED[letter]}{_ACCENTED[letter].upper()}]" if letter in _ACCENTED else letter
        for letter in letters.replace("oe", "#")
    )
    return spelled.replace("#", "(oe|oë|œ|Œ)").replace(" ", "[^a-z0-9]+")


def _ranked(found: Iterable[Row]) -> list[Row]:
    return sorted((row for row in found if row.cards), key=lambda row: (-row.cards, french.fold(row.name)))
