"""Matching typed text with the names of cards: by their start, by their words, then by resemblance."""

from string import ascii_lowercase
from typing import Any
from uuid import UUID

from django.db import connection
from django.db.models import QuerySet
from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from cards.models import Card, CardName
from tables.prepared import prepared

TRIGRAM = 3
# The index offers names that share this much of the text's trigrams; an edit distance then judges them.
_SHARE = 0.4
# But never fewer than this: every word that opens with the text's first two letters shares two.
_FEWEST_SHARED = 3
_OFFERED = 100
_RESEMBLANCE = 72
_ENOUGH = 4  # With more true matches than this, the text has no typo to look for.
_TELLING = 8  # From this many letters, one true match says as much.
_SHORT = 14  # Letters.
_NAMES = CardName._meta.db_table
# Written so, these two keep PostgreSQL from preferring the trigram index, which is slower for them.
_STARTS = "folded BETWEEN %s AND %s"
_AMONG = "folded = ANY((SELECT %s::text[])::text[])"


class NameSearch:
    """The names of these cards. Each method takes folded text, and gives card ids, best first."""

    def __init__(self, cards: QuerySet[Card]) -> None:
        sql, self._values = cards.values("id").query.sql_with_params()
        # The OFFSET has it asked name by name, until there are enough: as a join, it reads whole tables.
        self._allowed = f"EXISTS (SELECT FROM ({sql}) AS allowed WHERE id = card_id OFFSET 0)"

    def matching(self, key: str, wanted: int) -> list[UUID]:
        most = 4 * wanted  # A card may match by several of its names.
        found = dict.fromkeys(self._starting(key, most))
        if len(found) < wanted:
            found |= dict.fromkeys(self._containing(key, most))
        if len(found) < wanted and len(found) <= _ENOUGH * (len(key) < _TELLING):
            found |= dict.fromkeys(self.resembling(key))
        return list(found)[:wanted]

    def _starting(self, key: str, most: int) -> list[UUID]:
        """The name itself, then names that open with the whole word, then the others; French first in each.

        A short French name whose last letters are misspelt comes before the English ones that start so.
        """
        ends = range(TRIGRAM, len(key)) if len(key) < _TELLING else ()
        slips = [key[:at] + letter + key[at + 1 :] for at in ends for letter in ascii_lowercase]
        rank, values = ["folded <> %s", "folded NOT LIKE %s", "NOT french"], [key, f"{key} %"]
        if slips:
            condition, rank = f"{_STARTS} OR french AND {_AMONG}", [*rank, "folded NOT LIKE %s"]
            return self._shortest(condition, rank, [*_span(key), slips, *values, f"{key}%"], most)
        if len(key) == 1:
            # Thousands of names open with a letter. Unless a filter thins them, the first do.
            foremost = f"{_STARTS} AND (french AND octet_length(folded) <= {_SHORT} OR folded < %s)"
            if len(found := self._shortest(foremost, rank, [*_span(key), f"{key}!", *values], most)) == most:
                return found
        return self._shortest(_STARTS, rank, [*_span(key), *values], most)

    def _containing(self, key: str, most: int) -> list[UUID]:
        """Names in which each word typed starts a word, in any order."""
        words = key.split()
        if max(map(len, words)) < TRIGRAM:
            return []
        holding = " AND ".join(["(folded LIKE %s OR folded LIKE %s)"] * len(words))
        patterns = [pattern for word in words for pattern in (f"{word}%", f"% {word}%")]
        return self._shortest(holding, ["folded NOT LIKE %s"], [*patterns, f"% {key}%"], most)

    def _shortest(self, condition: str, rank: list[str], values: list[Any], most: int) -> list[UUID]:
        # One number, or most names would tie on each test in turn.
        score = " + ".join(f"({test})::int * {2 ** (20 - at)}" for at, test in enumerate(rank))
        ranked = (
            f"SELECT card_id FROM {_NAMES} WHERE {condition} "
            f"ORDER BY {score} + 2 * octet_length(folded) - french::int, folded, card_id OFFSET 0"
        )
        statement = f"SELECT card_id FROM ({ranked}) AS names WHERE {self._allowed} LIMIT {most}"
        return [card for (card,) in _rows(statement, [*values, *self._values])]

    def resembling(self, key: str) -> list[UUID]:
        if len(key) <= TRIGRAM:
            return []
        share = _FEWEST_SHARED / (len(key) + 1)
        [(_, is_common)] = _rows(
            "SELECT set_config('pg_trgm.word_similarity_threshold', %s, false), "
            f"EXISTS (SELECT FROM {_NAMES} WHERE {_STARTS} ORDER BY folded OFFSET {2 * _ENOUGH})",
            [str(max(share, _SHARE)), *_span(key)],
        )
        if is_common:  # Many names start so, and only a filter hides them.
            return []
        offered = _rows(
            f"""
            SELECT folded, card_id FROM (
                SELECT folded, card_id FROM {_NAMES} WHERE {_AMONG} UNION ALL (
                    SELECT folded, card_id FROM {_NAMES} WHERE folded %%> %s
                    ORDER BY similarity(folded, %s) DESC, folded LIMIT {_OFFERED}
                )
            ) AS names WHERE {self._allowed}
            """,
            [_one_slip_from(key) if share > _SHARE else [], key, key, *self._values],
        )
        scored = sorted(((_score(key, name), card) for name, card in offered), key=lambda pair: -pair[0])
        return [card for score, card in scored if score >= _RESEMBLANCE]


def starts_a_name(key: str) -> bool:
    return bool(_first_between(*_span(key)))


@prepared
def _first_between(low: str, high: str) -> QuerySet[CardName, Any]:
    names = CardName.objects.filter(folded__gte=low, folded__lte=high, card__typed_in=False)
    return names.order_by("folded").values_list("folded")[:1]


def _rows(statement: str, values: list[Any]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall())


def _span(key: str) -> tuple[str, str]:
    return key, key + "\U0010ffff"


def _one_slip_from(key: str) -> list[str]:
    """A letter missing, added, wrong or swapped, which leaves a short name too few of its trigrams."""
    found = set()
    for start, end in ((key[:at], key[at:]) for at in range(len(key))):
        found |= {start + end[1:], start + end[:2][::-1] + end[2:]}
        found |= {start + letter + rest for letter in ascii_lowercase for rest in (end, end[1:])}
    return sorted(found)


def _score(key: str, name: str) -> float:
    """How well `key` spells the name, its start or a part of it, whatever the spaces and apostrophes."""
    key, name = key.replace(" ", ""), name.replace(" ", "")
    if OSA.distance(key, name, score_cutoff=1) <= 1:
        return 100 if key == name else 99
    part = fuzz.partial_ratio(key, name) if len(key) < len(name) else 0
    return max(fuzz.ratio(key, name), 0.95 * fuzz.ratio(key, name[: len(key) + 1]), 0.85 * part)
