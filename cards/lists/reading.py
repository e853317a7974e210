"""The one reader. It goes by what a list contains, never by its file name."""

import re
from itertools import islice

from cards.lists import columns, decoding, delimited, markup, nested, sheets, text, workbook
from cards.lists.lines import MAX_BYTES, MAX_LINES, Reading, Unreadable, Vocabulary, too_big, too_long

_FILLED_LINE = re.compile(r"[^\s,;\"][^\n]*")


def read(source: bytes | str, known: Vocabulary | None = None) -> Reading:
    """A file's bytes, or pasted text. Raises `Unreadable`."""
    if len(source) > MAX_BYTES:
        raise too_big()
    known = known or Vocabulary()
    reading = _read_file(source, known) if isinstance(source, bytes) else _read_text(source, known)
    if not reading.lines:
        raise Unreadable(" ".join(["Cette liste ne contient aucune carte.", *reading.notes]))
    return reading


def _read_file(data: bytes, known: Vocabulary) -> Reading:
    if workbook.is_workbook(data):
        return workbook.read(data, known)
    if data.startswith(b"{\\rtf"):
        raise Unreadable(decoding.NOT_A_LIST)
    return _read_text(decoding.decode(data), known)


def _read_text(raw: str, known: Vocabulary) -> Reading:
    content = decoding.clean(raw)
    if markup.is_markup(content):
        return markup.read(content)
    if nested.is_json(content):
        return nested.read(content)
    if any(islice(_FILLED_LINE.finditer(content), MAX_LINES + columns.HEAD_ROWS, None)):
        raise too_long()
    if content.count("\n") + content.count(",") + content.count(";") > MAX_LINES * workbook.MAX_COLUMNS:
        raise too_long()
    rows = delimited.rows(content, known)
    if rows is None:
        return text.read(content)
    reading = Reading()
    sheets.read(rows, columns.layout(rows, known), reading)
    return reading
