"""Finding cards by name, in either language, and choosing a printing for each."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from string import ascii_lowercase
from typing import Any
from uuid import UUID

from django.db import connection
from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, When
from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from cards import operators, subtypes
from cards.access import Scope
from cards.filters import Filters
from cards.models import Card, CardName, Printing
from rulebook.french import fold
from tables.prepared import prepared

__all__ = ["Filters", "by_scryfall_id", "link_candidates", "preferred_printings", "search", "spells"]

_LONGEST_QUERY = 100
_TRIGRAM = 3
# The index offers names that share this much of the query's trigrams; an edit distance then judges them.
_TRIGRAM_SHARE = "0.4"
_OFFERED = 100
_RESEMBLANCE = 72
_ENOUGH = 4  # With more true matches than this, the text has no typo to look for.
_TELLING = 8  # From this many letters, one true match says as much.
_MOST_SIFTED = 30_000
_NO_FILTERS = Filters()


def search(
    scope: Scope,
    text: str,
    filters: Filters | None = None,
    limit: int = 20,
    prefer_plane: str = "",
    offset: int = 0,
) -> list[Printing]:
    """One printing for each matching card, best first; with no text, in alphabetical order."""
    query, filters = operators.parse(text[: 2 * _LONGEST_QUERY]), filters or _NO_FILTERS
    filters = replace(
        filters, cards=filters.cards & query.cards, printings=filters.printings & query.printings
    )
    ids = _found(scope, query.name[:_LONGEST_QUERY], filters, offset + limit)[offset:]
    chosen = preferred_printings(ids, prefer_plane, filters)
    return sorted((chosen[card_id] for card_id in ids if card_id in chosen), key=_is_no_real_card)


def _is_no_real_card(printing: Printing) -> bool:
    return printing.oddity in (Printing.Oddity.PLAYTEST, Printing.Oddity.MELD)


def _found(scope: Scope, words: str, filters: Filters, wanted: int) -> list[UUID]:
    """By name; then by subtype; and when neither gives anything and no name starts so, by rules text."""

    def kept(key: str, also: Q) -> list[UUID]:
        narrowed = replace(filters, cards=filters.cards & also)
        if not filters.keeps:
            return _card_ids(scope, key, narrowed, wanted)
        ids = _card_ids(scope, key, narrowed, _MOST_SIFTED)
        batches = (ids[start : start + 300] for start in range(0, len(ids), 300))
        cards = (found[pk] for batch in batches for found in [Card.objects.in_bulk(batch)] for pk in batch)
        return [card.pk for card in islice(filter(filters.keeps, cards), wanted)]

    ids = kept(fold(words), Q())
    if len(ids) < wanted and subtypes.english(words):
        ids += kept("", operators.of_type(words) & ~Q(pk__in=ids))
    if not ids and len(words) > _TRIGRAM and not _starts_a_name(fold(words)):
        ids = kept("", operators.saying(words))
    return ids[:wanted]


def _starts_a_name(key: str) -> bool:
    return CardName.objects.filter(folded__startswith=key, card__typed_in=False).exists()


def preferred_printings(
    card_ids: Iterable[UUID], plane: str = "", filters: Filters = _NO_FILTERS
) -> dict[UUID, Printing]:
    """By card id: a printing from that plan if there is one; then an ordinary one, the cheapest."""
    ids = list(card_ids)
    if narrowed := filters.on_printings():
        passing = Printing.objects.filter(narrowed, card__in=ids).values_list("id", flat=True)
        found = _best_among(list(passing), plane)
    else:
        found = _best_of_all(ids, plane)
    return {printing.card_id: printing for printing in found}


def _best(printings: QuerySet[Printing], plane: str) -> QuerySet[Printing]:
    order: list[Any] = [_first(Q(plane=plane) & ~Q(plane="")), _first(Q(set_code="")), "special"]
    order += [F("price").asc(nulls_last=True), _first(Q(scryfall_id_fr__isnull=False)), "released", "id"]
    best = printings.order_by("card_id", *order).distinct("card_id").values("id")
    return Printing.objects.filter(id__in=best).select_related("card")


@prepared
def _best_of_all(card_ids: list[UUID], plane: str) -> QuerySet[Printing]:
    return _best(Printing.objects.filter(card__in=card_ids), plane)


@prepared
def _best_among(printing_ids: list[UUID], plane: str) -> QuerySet[Printing]:
    return _best(Printing.objects.filter(id__in=printing_ids), plane)


def by_scryfall_id(ids: Iterable[UUID]) -> dict[UUID, Printing]:
    """The printings that these English or French Scryfall ids stand for."""
    wanted = set(ids)
    found = Printing.objects.filter(Q(scryfall_id__in=wanted) | Q(scryfall_id_fr__in=wanted))
    pairs = ((key, p) for p in found.select_related("card") for key in (p.scryfall_id, p.scryfall_id_fr))
    return {key: printing for key, printing in pairs if key and key in wanted}


def link_candidates(cards: Iterable[Card], limit: int = 3) -> dict[UUID, list[Printing]]:
    """By typed-in card id: the catalogue cards that it may be, best first, from its plan if possible.

    Cards of the very same name come alone; `same_name` tells them from mere resemblances.
    """
    typed = {card.pk: card for card in cards}
    own_planes = dict(Printing.objects.filter(card__in=typed).values_list("card", "plane"))
    keys = {pk: {card.folded, fold(card.name_en)} - {""} for pk, card in typed.items()}
    catalogue = CardName.objects.filter(card__typed_in=False)
    names = _Names(catalogue)
    named: dict[str, list[UUID]] = {}
    exact = catalogue.filter(folded__in=set().union(*keys.values())).order_by("-french", "card_id")
    for key, card_id in exact.values_list("folded", "card"):
        named.setdefault(key, []).append(card_id)
    ids = {}
    for pk, card in typed.items():
        same = [card_id for key in sorted(keys[pk]) for card_id in named.get(key, [])]
        ids[pk] = list(dict.fromkeys(same or _resembling(names, card.folded)))[:limit]
    chosen = {
        plane: preferred_printings([i for pk in typed if own_planes[pk] == plane for i in ids[pk]], plane)
        for plane in set(own_planes.values())
    }
    return {pk: [chosen[own_planes[pk]][card_id] for card_id in ids[pk]] for pk in typed}


def same_name(typed: Card, candidate: Card) -> bool:
    names = [{card.folded, fold(card.name_en)} - {""} for card in (typed, candidate)]
    return bool(names[0] & names[1])


def spells(text: str, card: Card) -> bool:
    """Whether each word typed starts a word of the card's names, rather than merely resembling them."""
    words = fold(f"{card.name} {card.name_en}").split()
    return all(
        any(word.startswith(typed) for word in words) for typed in fold(operators.parse(text).name).split()
    )


def _first(condition: Q) -> Case:
    return Case(When(condition, then=0), default=1)


def _card_ids(scope: Scope, key: str, filters: Filters, wanted: int) -> list[UUID]:
    offered = scope.condition() & Q(archived=False)
    allowed = filters.on_cards("card__" if key else "")
    if on_printings := filters.on_printings():
        allowed &= Q(Exists(Printing.objects.filter(on_printings, card=OuterRef("card" if key else "pk"))))
    if not key:
        cards = Card.objects.filter(offered, allowed).order_by("folded", "id")
        return list(cards.values_list("id", flat=True)[:wanted])
    # Only typed-in cards can be out of reach. Leaving those out spares a join for each name that matches.
    hidden = Card.objects.filter(~offered, typed_in=True).values("id")
    names = _Names(CardName.objects.filter(allowed, ~Q(card__in=hidden)))
    found: dict[UUID, None] = {}
    for step in (_starting, _containing, _resembling):
        # A card may match by several of its names.
        found.update(dict.fromkeys(step(names, key, wanted * 4)))
        if len(found) >= wanted or (step is _containing and len(found) > _ENOUGH * (len(key) < _TELLING)):
            break
    return list(found)[:wanted]


class _Names:
    """The names that a search may offer. Compiled once: that cost more than running each step."""

    def __init__(self, names: QuerySet[CardName]) -> None:
        self._sql, self._values = names.values("card_id", "folded", "french").query.sql_with_params()

    def shortest(self, condition: str, rank: str, values: list[Any], most: int) -> list[UUID]:
        statement = (
            f"SELECT card_id FROM ({self._sql}) AS names WHERE {condition} "
            f"ORDER BY {rank}, length(folded), french DESC, folded, card_id LIMIT {most}"
        )
        return [card for (card,) in _rows(statement, [*self._values, *values])]


def _rows(statement: str, values: list[Any]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall())


def _starting(names: _Names, key: str, most: int) -> list[UUID]:
    """The name itself, then names that open with the whole word, then the others; French first in each.

    A short French name whose last letters are misspelt comes before the English ones that start so.
    """
    ends = range(_TRIGRAM, len(key)) if len(key) < _TELLING else ()
    slips = [key[:at] + letter + key[at + 1 :] for at in ends for letter in ascii_lowercase]
    rank = "folded <> %s, folded NOT LIKE %s, NOT french, folded NOT LIKE %s"
    values = [f"{key}%", slips, key, f"{key} %", f"{key}%"]
    return names.shortest("(folded LIKE %s OR french AND folded = ANY(%s))", rank, values, most)


def _containing(names: _Names, key: str, most: int) -> list[UUID]:
    """Names in which each word typed starts a word, in any order."""
    words = key.split()
    if max(map(len, words)) < _TRIGRAM:
        return []
    holding = " AND ".join(["(folded LIKE %s OR folded LIKE %s)"] * len(words))
    patterns = [pattern for word in words for pattern in (f"{word}%", f"% {word}%")]
    return names.shortest(holding, "folded NOT LIKE %s", [*patterns, f"% {key}%"], most)


def _resembling(names: _Names, key: str, most: int = _OFFERED) -> list[UUID]:
    if len(key) <= _TRIGRAM:
        return []
    _rows("SELECT set_config('pg_trgm.word_similarity_threshold', %s, false)", [_TRIGRAM_SHARE])
    # Scope and filters come afterwards: joined to the trigram scan, they make it read whole tables.
    offered = _rows(
        f"""
        SELECT folded, card_id FROM {CardName._meta.db_table} WHERE folded %%> %s AND NOT EXISTS (
            SELECT FROM {CardName._meta.db_table} WHERE folded LIKE %s ORDER BY folded OFFSET {2 * _ENOUGH}
        ) ORDER BY similarity(folded, %s) DESC, folded LIMIT {_OFFERED}
        """,
        [key, f"{key}%", key],
    )
    scored = [(_score(key, name), card) for name, card in offered]
    close = [card for score, card in sorted(scored, key=lambda pair: -pair[0]) if score >= _RESEMBLANCE]
    allowed = set(names.shortest("card_id = ANY(%s)", "french", [close], 4 * _OFFERED)) if close else ()
    return [card for card in close if card in allowed][:most]


def _score(key: str, name: str) -> float:
    """How well `key` spells the name, its start or a part of it, whatever the spaces and apostrophes."""
    key, name = key.replace(" ", ""), name.replace(" ", "")
    if OSA.distance(key, name, score_cutoff=1) <= 1:
        return 100 if key == name else 99
    part = fuzz.partial_ratio(key, name) if len(key) < len(name) else 0
    return max(fuzz.ratio(key, name), 0.95 * fuzz.ratio(key, name[: len(key) + 1]), 0.85 * part)
