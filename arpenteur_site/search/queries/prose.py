"""Every text of a campaign that holds some words, among the rows and the fields that one viewer may read."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from django.db.models import Case, F, Q, QuerySet, When
from django.urls import reverse

from arpenteur_site.search.queries.hits import Hit
from campaigns.access import Reader, Viewer
from characters import access as characters
from characters.models import Writings
from rulebook import french
from scenarios.play.queries.items import ICONS
from scenarios.prep import access as prep
from scenarios.prep.models import Scenario
from shops import access as shops
from tables import words
from tables.prepared import prepared
from world import access as world
from world.models import ICONS as ENTRY_ICONS

Source = Callable[[Viewer, list[str], int], Iterator[Hit]]


class Sought(NamedTuple):
    """Words as text-search patterns: in the fields that a reader may read, in names, and in a pitch."""

    readable: str
    named: str
    pitched: str
    most: int

    def among(self, rows: QuerySet[Any], *fields: str) -> QuerySet[Any, Any]:
        """Names come first."""
        named = Case(When(words=words.query(self.named), then=0), default=1)
        found = rows.filter(words=words.query(self.readable))
        return found.order_by(named, *fields[1:2]).values_list(*fields)[: self.most]


def _asked(viewer: Viewer, terms: list[str], weights: str, most: int) -> tuple[Reader, Sought]:
    """`weights` are those that a player may read."""
    readable = words.pattern(terms, "" if viewer.is_mj else weights)
    return Reader.of(viewer), Sought(readable, words.pattern(terms, "A"), words.pattern(terms, "AB"), most)


def _secret(reader: Reader, *fields: str) -> tuple[str, ...]:
    return fields if reader.is_mj else ()


@prepared
def _entries(reader: Reader, sought: Sought) -> QuerySet[Any, Any]:
    fields = ("pk", "name", "kind", "plane", "text", *_secret(reader, "notes"))
    return sought.among(world.with_parts(reader.viewer.seat), *fields)


def entries(viewer: Viewer, terms: list[str], most: int) -> Iterator[Hit]:
    for pk, name, kind, plane, *texts in _entries(*_asked(viewer, terms, "AB", most)):
        yield Hit(name, reverse("world_entry", args=[pk]), plane, ENTRY_ICONS[kind], texts=tuple(texts))


@prepared
def _items(reader: Reader, sought: Sought) -> QuerySet[Any, Any]:
    """A PNJ or a place is found as its entry, unless this scenario says more of it."""
    repeats = Q(kind=F("entry__kind"), text__in=["", F("entry__text")])
    if reader.is_mj:
        repeats &= Q(notes__in=["", F("entry__notes")])
    rows = prep.known_items(reader.viewer.seat).filter(Q(entry=None) | ~repeats)
    return sought.among(rows, "pk", "title", "kind", "scenario__title", "text", *_secret(reader, "notes"))


def items(viewer: Viewer, terms: list[str], most: int) -> Iterator[Hit]:
    for pk, title, kind, scenario, *texts in _items(*_asked(viewer, terms, "AB", most)):
        url = reverse("play:item" if viewer.is_mj else "shown_item", args=[pk])
        yield Hit(title, url, scenario, ICONS[kind], texts=tuple(texts))


@prepared
def _scenarios(reader: Reader, sought: Sought) -> QuerySet[Any, Any]:
    """An account is the MJ's until its scenario is finished."""
    rows = prep.known_scenarios(reader.viewer.seat)
    if not reader.is_mj:
        rows = rows.filter(Q(state=Scenario.State.FINISHED) | Q(words=words.query(sought.pitched)))
    return sought.among(rows, "pk", "title", "state", "pitch", "telling", *_secret(reader, "notes"))


def scenarios(viewer: Viewer, terms: list[str], most: int) -> Iterator[Hit]:
    for pk, title, state, pitch, *others in _scenarios(*_asked(viewer, terms, "ABC", most)):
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


@prepared
def _stalls(reader: Reader, sought: Sought) -> QuerySet[Any, Any]:
    fields = ("pk", "name", "town", "keeper", "description", *_secret(reader, "notes"))
    return sought.among(shops.known_shops(reader.viewer), *fields)


def stalls(viewer: Viewer, terms: list[str], most: int) -> Iterator[Hit]:
    for pk, name, town, *texts in _stalls(*_asked(viewer, terms, "AB", most)):
        yield Hit(name, reverse("shops:shop", args=[pk]), town, "shop", False, tuple(texts))


@prepared
def _sheets(reader: Reader, sought: Sought) -> QuerySet[Any, Any]:
    known = characters.known(reader.viewer)
    own = known if reader.is_mj else known.filter(seat=reader.seat_id)
    fields = ("pk", "character__name", "history", "mission", "notes", *_secret(reader, "mj_notes"))
    return sought.among(Writings.objects.filter(character__in=own), *fields)


def sheets(viewer: Viewer, terms: list[str], most: int) -> Iterator[Hit]:
    for pk, name, *texts in _sheets(*_asked(viewer, terms, "BC", most)):
        url = reverse("characters:sheet", args=[pk], query={"volet": "notes"})
        yield Hit(f"Fiche {french.of(name)}", url, "", "sheet", False, tuple(texts))


@prepared
def _notes(reader: Reader, sought: Sought) -> QuerySet[Any, Any]:
    return sought.among(world.notes(reader.viewer.seat), "entry", "entry__name", "seat__name", "text")


def notes(viewer: Viewer, terms: list[str], most: int) -> Iterator[Hit]:
    for pk, name, author, text in _notes(*_asked(viewer, terms, "B", most)):
        detail = f"Note {french.of(author) if author else 'du groupe'}"
        yield Hit(name, reverse("world_entry", args=[pk]), detail, "pen", texts=(text,))


SOURCES: dict[str, tuple[Source, ...]] = {
    "Le monde": (entries,),
    "Scènes et scénarios": (items, scenarios),
    "Boutiques": (stalls,),
    "Notes": (notes, sheets),
}
