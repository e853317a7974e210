"""The one reader. It goes by what a list contains, never by its file name."""

import re
from itertools import islice

from cards.lists import decoding, delimited, markup, sheets, text, workbook
from cards.lists.lines import MAX_BYTES, MAX_LINES, Reading, Unreadable, too_big, too_long

_FILLED_LINE = re.compile(r"[^\s,;\"][^\n]*")


def read(source: bytes | str) -> Reading:
    """A file's bytes, or pasted text. Raises `Unreadable`."""
    if len(source) > MAX_BYTES:
        raise too_big()
    reading = _read_file(source) if isinstance(source, bytes) else _read_text(source)
    if not reading.lines:
        raise Unreadable(" ".join(["Cette liste ne contient aucune carte.", *reading.notes]))
    return reading


def _read_file(data: bytes) -> Reading:
    if data.startswith(b"PK\x03\x04"):
        return workbook.read(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unreadable(workbook.OTHER_SPREADSHEET)
    if data.startswith(b"{\\rtf"):
        raise Unreadable(decoding.NOT_A_LIST)
    return _read_text(decoding.decode(data))


def _read_text(raw: str) -> Reading:
    content = decoding.clean(raw)
    if markup.is_markup(content):
        return markup.read(content)
    if any(islice(_FILLED_LINE.finditer(content), MAX_LINES + sheets.HEAD_ROWS, None)):
        raise too_long()
    if content.count("\n") + content.count(",") + content.count(";") > MAX_LINES * workbook.MAX_COLUMNS:
        raise too_long()
    rows = delimited.rows(content)
    if rows is None:
        return text.read(content)
    reading = Reading()
    sheets.read(rows, reading)
    return reading
