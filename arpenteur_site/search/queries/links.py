"""What a `[[link]]` may name, and what names an entry."""

from collections.abc import Iterator

from django.db.models import Q

from arpenteur_site.search.queries import prose
from arpenteur_site.search.queries.hits import Hit
from campaigns import story
from campaigns.access import Viewer
from cards import intake
from cards.queries import search as cards
from characters import access as characters
from rulebook import french
from shops import access as shops
from tables import words
from world import access as world
from world.models import WorldEntry

MOST_COMPLETIONS = 8
MOST_BACKLINKS = 50


def completions(viewer: Viewer, text: str) -> list[tuple[str, str]]:
    """Names and what they are, the campaign's before the cards'."""
    key = french.fold(text[:100])
    entries = world.known(viewer.seat).filter(Q(folded__startswith=key) | Q(folded__contains=f" {key}"))
    found = [
        (name, WorldEntry.Kind(kind).label)
        for name, kind in entries.values_list("name", "kind")[:MOST_COMPLETIONS]
    ]
    for rows, noun in ((characters.known(viewer), "Personnage"), (shops.known_shops(viewer), "Boutique")):
        found += [
            (name, noun)
            for name in rows.values_list("name", flat=True)
            if f" {key}" in f" {french.fold(name)}"
        ]
    if len(key) > 1 and len(found) < MOST_COMPLETIONS:
        found += [
            (one.card.name, "Carte")
            for one in cards.search(intake.scope_at(viewer.seat), text, limit=MOST_COMPLETIONS)
        ]
    return found[:MOST_COMPLETIONS]


def backlinks(viewer: Viewer, family: list[WorldEntry]) -> list[Hit]:
    own = {part.url for part in family}
    found = {
        (hit.url, hit.detail): hit for part in family for key in part.keys for hit in _naming(viewer, key)
    }
    return [hit for hit in found.values() if hit.url not in own]


def _naming(viewer: Viewer, key: str) -> Iterator[Hit]:
    for sources in prose.SOURCES.values() if key else ():
        for source in sources:
            for hit in source(viewer, words.terms(key), MOST_BACKLINKS):
                if key in story.names_in(hit.texts):
                    yield Hit(hit.title, hit.url, hit.detail, hit.icon, hit.in_panel)
