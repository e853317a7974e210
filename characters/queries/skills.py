"""A character's compétences, wherever they come from."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from characters.models import Character
from rulebook import french
from rulebook.terms import BardaState, Zone

Kind = Literal["own", "title", "barda"]


@dataclass(frozen=True)
class Competence:
    text: str
    source: str  # The name of a race, a class, a titre or a barda card.
    kind: Kind


def of(character: Character) -> list[Competence]:
    """Those that count now: a barda card's only while it is present."""
    barda = character.copies.filter(zone=Zone.BARDA, barda_state=BardaState.PRESENT).exclude(skills="")
    return gather(
        own=character.skills.values_list("source", "text"),
        titles=character.titles.values_list("name", "skills"),
        barda=barda.order_by("created_at").values_list("printing__card__name", "skills"),
    )


def gather(
    *,
    own: Iterable[tuple[str, str]],
    titles: Iterable[tuple[str, str]],
    barda: Iterable[tuple[str, str]],
) -> list[Competence]:
    """From rows of source and text, where each line of the text is one compétence."""
    kinds: list[tuple[Kind, Iterable[tuple[str, str]]]] = [
        ("own", own),
        ("title", titles),
        ("barda", barda),
    ]
    return [
        Competence(french.typeset(line.strip()), source, kind)
        for kind, rows in kinds
        for source, text in rows
        for line in text.splitlines()
        if line.strip()
    ]


def by_source(competences: Iterable[Competence]) -> list[list[Competence]]:
    groups: dict[tuple[Kind, str], list[Competence]] = {}
    for competence in competences:
        groups.setdefault((competence.kind, competence.source), []).append(competence)
    return list(groups.values())
