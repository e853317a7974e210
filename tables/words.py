"""Finding words in prose, blind to case and accents whatever the database's locale.

Migrations hold `Words`, and stored columns its result: never change what it computes.
"""

from typing import Any

from django.contrib.postgres.search import SearchQuery, SearchVectorField
from django.db import models

from rulebook import french

MOST_TERMS = 8
_MARKED = "àâäáãçéèêëîïíìñôöóòõùûüúÿ"
_PLAIN = "aaaaaceeeeiiiinooooouuuuy"
_SIGNS = "’‘«»“”–—…·×−\u00a0\u202f-/.:<>@&_+~"


class Words(models.Func):
    arg_joiner = " || ' ' || "
    template = (
        "to_tsvector('simple', translate(replace(replace(replace(replace(%(expressions)s, "
        "'œ', 'oe'), 'Œ', 'oe'), 'æ', 'ae'), 'Æ', 'ae'), "
        f"'{_MARKED}{_MARKED.upper()}{_SIGNS}', '{_PLAIN * 2}{' ' * len(_SIGNS)}'))"
    )
    output_field = SearchVectorField()


def column(**by_weight: tuple[str, ...]) -> Any:
    """The words of a row. Each weight, A to D, holds fields that have the same readers."""
    parts = [
        models.Func(Words(*names), template=f"setweight(%(expressions)s, '{weight}')")
        for weight, names in by_weight.items()
    ]
    whole = models.Func(*parts, template="(%(expressions)s)", arg_joiner=" || ")
    return models.GeneratedField(expression=whole, output_field=SearchVectorField(), db_persist=True)


def terms(text: str) -> list[str]:
    """An elided article is no word to look for."""
    found = french.fold(text[:200]).split()
    return ([word for word in found if len(word) > 1] or found)[:MOST_TERMS]


def pattern(wanted: list[str], weights: str = "") -> str:
    """Each term starts a word, among those weights."""
    return " & ".join(f"{term}:*{weights}" for term in wanted)


def query(written: str) -> SearchQuery:
    return SearchQuery(written, search_type="raw", config="simple")
