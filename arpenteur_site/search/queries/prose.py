"""Every text of a campaign that holds some words, among the rows and the fields that one viewer may read."""

from collections.abc import Callable, Iterator
from typing import Any

from django.db.models import Case, F, Q, QuerySet, When
from django.urls import reverse

from arpenteur_site.search.queries.hits import Hit
from campaigns.access import Viewer
from characters import access as characters
from characters.models import Writings
from rulebook import french
from scenarios.play.queries.items import ICONS
from scenarios.prep import access as prep
from scenarios.prep.models import Scenario
from shops import access as shops
from tables import words
from world import access as world
from world.models import ICONS as ENTRY_ICONS

Source = Callable[[Viewer, list[str], int], Iterator[Hit]]


def _found(
    rows: QuerySet[Any], viewer: Viewer, terms: list[str], weights: str, most: int, *fields: str
) -> QuerySet[Any, Any]:
    """`weights` are those that a player may read. Names come first."""
    query = words.query(words.pattern(terms, "" if viewer.is_mj else weights))
    named = Q(words=words.query(words.pattern(terms, "A")))
    return (
        rows.filter(words=query)
        .order_by(Case(When(named, then=0), default=1), *fields[1:2])
        .values_list(*fields)[:most]
    )


def _secret(viewer: Viewer, *fields: str) -> tuple[str, ...]:
    return fields if viewer.is_mj else ()


def entries(viewer: Viewer, terms: list[str], most: int) -> Iterator[Hit]:
    fields = ("pk", "name", "kind", "plane", "text", *_secret(viewer, "notes"))
    for pk, name, kind, plane, *texts in _found(
        world.with_parts(viewer.seat), viewer, terms, "AB", most, *fields
    ):
        yield Hit(name, reverse("world_entry", args=[pk]), plane, ENTRY_ICONS[kind], texts=tuple(texts))


def items(viewer: Viewer, terms: list[str], most: int) -> Iterator[Hit]:
    """A PNJ or a place is found as its entry, unless this scenario says more of it."""
    repeats = Q(kind=F("entry__kind"), text__in=["", F("entry__text")])
    if viewer.is_mj:
        repeats &= Q(notes__in=["", F("entry__notes")])
    rows = prep.known_items(viewer.seat).filter(Q(entry=None) | ~repeats)
    fields = ("pk", "title", "kind", "scenario__title", "text", *_secret(viewer, "notes"))
    for pk, title, kind, scenario, *texts in _found(rows, viewer, terms, "AB", most, *fields):
        url = reverse("play:item" if viewer.is_mj else "shown_item", args=[pk])
        yield Hit(title, url, scenario, ICONS[kind], texts=tuple(texts))


def scenarios(viewer: Viewer, terms: list[str], most: int) -> Iterator[Hit]:
    """An account is the MJ's until its scenario is finished."""
    rows = prep.known_scenarios(viewer.seat)
    if not viewer.is_mj:
        rows = rows.filter(
            Q(state=Scenario.State.FINISHED) | Q(words=words.query(words.pattern(terms, "AB")))
        )
    fields = ("pk", "title", "state", "pitch", "telling", *_secret(viewer, "notes"))
    for pk, title, state, pitch, *others in _found(rows, viewer, terms, "ABC", most, *fields):
        if state == Scenario.State.FINISHED:
            yield Hit(
                title, reverse("ending:chapter", args=[pk]), "Chronique", "flag", False, (pitch, *others)
            )
        elif viewer.is_mj:
            yield Hit(
                title, reverse("prep:scenario", args=[pk]), "Scénario", "scroll", False, (pitch, *others)
            )
        else:
            yield Hit(
                title, reverse("play:table", args=[viewer.campaign.pk]), "En cours", "scroll", False, (pitch,)
            )


def stalls(viewer: Viewer, terms: list[str], most: int) -> Iterator[Hit]:
    fields = ("pk", "name", "town", "keeper", "description", *_secret(viewer, "notes"))
    for pk, name, town, *texts in _found(shops.known_shops(viewer), viewer, terms, "AB", most, *fields):
        yield Hit(name, reverse("shops:shop", args=[pk]), town, "shop", False, tuple(texts))


def sheets(viewer: Viewer, terms: list[str], most: int) -> Iterator[Hit]:
    own = characters.known(viewer) if viewer.is_mj else characters.known(viewer).filter(seat=viewer.seat)
    fields = ("pk", "character__name", "history", "mission", "notes", *_secret(viewer, "mj_notes"))
    for pk, name, *texts in _found(
        Writings.objects.filter(character__in=own), viewer, terms, "BC", most, *fields
    ):
        yield Hit(
            f"Fiche {french.of(name)}",
            reverse("characters:sheet", args=[pk]),
            "",
            "sheet",
            False,
            tuple(texts),
        )


def notes(viewer: Viewer, terms: list[str], most: int) -> Iterator[Hit]:
    for pk, name, author, text in _found(
        world.notes(viewer.seat), viewer, terms, "B", most, "entry", "entry__name", "seat__name", "text"
    ):
        yield Hit(
            name,
            reverse("world_entry", args=[pk]),
            f"Note {french.of(author) if author else 'du groupe'}",
            "pen",
            texts=(text,),
        )


SOURCES: dict[str, tuple[Source, ...]] = {
    "Le monde": (entries,),
    "Scènes et scénarios": (items, scenarios),
    "Boutiques": (stalls,),
    "Notes": (notes, sheets),
}
