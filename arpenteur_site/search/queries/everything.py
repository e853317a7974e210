"""One search across a campaign."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from django.db.models import Count, F, Min, Q, QuerySet, TextField, Value
from django.db.models.functions import Cast
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.timezone import localtime
from rapidfuzz import process
from rapidfuzz.distance import OSA

from arpenteur_site.reference import book
from arpenteur_site.reference import search as rules
from arpenteur_site.search.queries import prose
from arpenteur_site.search.queries.hits import Hit, excerpt
from campaigns.access import Reader, Viewer
from cards.models import Card, CardName
from characters import access as characters
from rulebook import french
from scenarios.prep import access as prep
from shops import access as shops
from tables import words
from tables.models import Entry, Line
from tables.prepared import prepared
from world import access as world

MOST = 6
_RECENT_ENTRIES = 100


@dataclass(frozen=True)
class Results:
    sections: dict[str, list[Hit]]
    corrected: str = ""


def search(viewer: Viewer, text: str) -> Results:
    """Words that give nothing are taken for typos of the names that this viewer knows."""
    terms = words.terms(text)
    if len("".join(terms)) < 2:
        return Results({})
    if sections := _sections(viewer, terms):
        return Results(sections)
    mended = _mended(viewer, terms)
    return Results(_sections(viewer, mended), " ".join(mended)) if mended != terms else Results({})


def _sections(viewer: Viewer, terms: list[str]) -> dict[str, list[Hit]]:
    sections = {"Personnages": list(_characters(viewer, terms))}
    for heading, sources in prose.SOURCES.items():
        sections[heading] = [
            _excerpted(hit, terms) for source in sources for hit in source(viewer, terms, MOST)
        ]
    sections |= {
        "Adversaires": _adversaries(viewer, terms),
        "Cartes": list(_cards(viewer, terms)),
        "Règles": _rules(viewer, terms),
        "Journal": _journal(viewer, terms),
    }
    return {heading: hits for heading, hits in sections.items() if hits}


def _excerpted(hit: Hit, terms: list[str]) -> Hit:
    found = "" if _spells(hit.title, terms) else excerpt(hit.texts, terms)
    return replace(hit, detail=" · ".join(filter(None, [hit.detail, found])), texts=())


def _spells(name: str, terms: list[str]) -> bool:
    own = french.fold(name).split()
    return all(any(word.startswith(term) for word in own) for term in terms)


@prepared
def _cast(reader: Reader) -> QuerySet[Any, Any]:
    return characters.known(reader.viewer).values_list("pk", "name", "race")


def _characters(viewer: Viewer, terms: list[str]) -> Iterator[Hit]:
    for pk, name, race in _cast(Reader.of(viewer)):
        if _spells(name, terms):
            yield Hit(name, reverse("characters:sheet", args=[pk]), race, "person", in_panel=False)


def _adversaries(viewer: Viewer, terms: list[str]) -> list[Hit]:
    return [
        Hit(title, reverse("prep:enemy", args=[pk]), theme, "skull", in_panel=False)
        for pk, title, theme in prep.known_adversaries(viewer.seat).values_list("pk", "title", "theme")
        if _spells(f"{title} {theme}", terms)
    ][:MOST]


def _cards(viewer: Viewer, terms: list[str]) -> Iterator[Hit]:
    named = CardName.objects.filter(
        *(Q(folded__startswith=term) | Q(folded__contains=f" {term}") for term in terms)
    )
    copies = characters.known_copies(viewer).filter(printing__card__in=named.values("card"))
    held = copies.values_list("printing__card__name", "holder__name").annotate(
        Count("pk"), one=Min(Cast("printing", TextField()))
    )
    holders, shown = defaultdict(list), {}
    for name, holder, number, printing in held.order_by("printing__card__name", "holder__name")[: 10 * MOST]:
        holders[name].append(holder if number == 1 else f"{holder} ×{french.NBSP}{number}")
        shown[name] = printing
    for name in list(holders)[:MOST]:
        yield Hit(name, reverse("cards:detail", args=[shown[name]]), ", ".join(holders[name]), "cards")


def _rules(viewer: Viewer, terms: list[str]) -> list[Hit]:
    url = reverse("campaign_rules", args=[viewer.campaign.pk])
    found = rules.ranked(book.articles(viewer.rules).values(), rules.terms(" ".join(terms)))
    return [Hit(article.title, f"{url}?article={article.anchor}", icon="help") for article in found[:3]]


def _saying(reader: Reader, pattern: str, among: Q, said: words.Words) -> QuerySet[Any, Any]:
    lines = Line.objects.seen_by(reader.viewer.seat).filter(among, entry__undoes=None)
    lines = lines.alias(words=said).filter(words=words.query(pattern))
    # Not by the id itself, whose index would have PostgreSQL read every line.
    return lines.order_by((F("id") + 0).desc()).values_list("text", "entry__at")[:MOST]


@prepared
def _said_lately(reader: Reader, pattern: str) -> QuerySet[Any, Any]:
    latest = Entry.objects.filter(table=reader.campaign_id).order_by("-number")[:_RECENT_ENTRIES]
    # Not the indexed expression, through which PostgreSQL would gather every line of a common word.
    return _saying(reader, pattern, Q(entry__in=latest), words.Words("text", Value("")))


def _journal(viewer: Viewer, terms: list[str]) -> list[Hit]:
    """A common word is in the latest entries; a rare one has few lines in the index."""
    reader, pattern = Reader.of(viewer), words.pattern(terms)
    if len(found := _said_lately(reader, pattern)) < MOST:
        found = list(_saying(reader, pattern, Q(entry__table=reader.campaign_id), words.Words("text")))
    return [Hit(text, detail=date_format(localtime(at))) for text, at in found]


def _names(viewer: Viewer) -> Iterator[str]:
    """Folded."""
    yield from world.with_parts(viewer.seat).order_by().values_list("folded", flat=True)
    owned = characters.known_copies(viewer).values("printing__card")
    yield from Card.objects.filter(pk__in=owned).values_list("folded", flat=True)
    titles = [
        *prep.known_items(viewer.seat)
        .filter(entry=None)
        .order_by()
        .values_list("title", flat=True)
        .distinct(),
        *prep.known_scenarios(viewer.seat).values_list("title", flat=True),
        *prep.known_adversaries(viewer.seat).values_list("title", flat=True),
        *shops.known_shops(viewer).values_list("name", flat=True),
        *characters.known(viewer).values_list("name", flat=True),
        *(article.title for article in book.articles(viewer.rules).values()),
    ]
    yield french.fold(" ".join(titles))


def _mended(viewer: Viewer, terms: list[str]) -> list[str]:
    known = sorted(set(" ".join(_names(viewer)).split()))

    def nearest(term: str) -> str:
        if len(term) < 4 or any(word.startswith(term) for word in known):
            return term
        found = process.extractOne(term, known, scorer=OSA.distance, score_cutoff=1 + (len(term) > 6))
        return found[0] if found else term

    return list(map(nearest, terms))
