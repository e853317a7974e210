"""Tells a CSV file from free text, and finds its separator."""

import csv
import io
import re
from itertools import islice

from cards.lists import columns, sheets
from cards.lists.lines import Unreadable, Vocabulary

_SEPARATORS = "\t;,|"
_DECLARED = re.compile(r'\s*"?sep=(.)"?[\t;,]*\n', re.I)
_RULE = re.compile(r":?-{3,}:?")


def rows(text: str, known: Vocabulary) -> columns.Rows | None:
    """The rows that are not empty, or None if this is not a table."""
    if declared := _DECLARED.match(text):
        text = text[declared.end() :]
    heads = {separator: _head(text, separator) for separator in _SEPARATORS}
    titled = {s: len(found[1]) for s, head in heads.items() if (found := columns.find_headings(head))}
    if titled:
        separator = max(titled, key=titled.__getitem__)
        start, _ = columns.find_headings(heads[separator]) or (0, {})
        if len(heads[separator][start]) == 1:
            # A lone heading: commas below it belong to the names.
            return [[_unquoted(row)] for row in text.split("\n") if row.strip()]
        return _all(text, separator)
    guessed = (s for s, head in heads.items() if columns.layout(head, known))
    return next((_all(text, separator) for separator in guessed), None)


def _unquoted(row: str) -> str:
    row = sheets.cell(row)
    return row[1:-1].replace('""', '"') if len(row) > 2 and row[0] == row[-1] == '"' else row


def _parsed(text: str, separator: str, limit: int | None = None) -> columns.Rows:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    found, checked = [], limit is not None
    for raw in islice((raw for raw in reader if "".join(raw).strip()), limit):
        if not checked and any("\n" in value for value in raw):
            _refuse_open_quote(text, separator)
            checked = True
        row = [sheets.cell(value) for value in raw]
        if not all(_RULE.fullmatch(value) for value in row if value):
            found.append(row)
    return found


def _head(text: str, separator: str) -> columns.Rows:
    try:
        return _parsed(text[:100_000], separator, columns.HEAD_ROWS)
    except csv.Error:
        return []


def _all(text: str, separator: str) -> columns.Rows:
    try:
        return _parsed(text, separator)
    except csv.Error:
        raise Unreadable(
            "Ce CSV est abîmé : une cellule est démesurée ou un guillemet reste ouvert."
        ) from None


def _refuse_open_quote(text: str, separator: str) -> None:
    """A quote left open swallows the rows after it into one cell."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    start = 1
    try:
        for _ in reader:
            start = reader.line_num + 1
    except csv.Error:
        raise Unreadable(
            f"Ligne {start} : un guillemet est mal refermé. Corrige-le, puis réessaie."
        ) from None
