"""Excel workbooks, opened with limits on what the archive may expand to."""

import io
import warnings
import zipfile
from collections.abc import Iterable
from itertools import islice

from cards.lists import decoding, sheets
from cards.lists.lines import MAX_LINES, Reading, Unreadable, too_long

MAX_UNPACKED = 96 * 1024 * 1024
MAX_COLUMNS = 64
_EXCEL_ROWS = 1_048_576
OTHER_SPREADSHEET = (
    "Ce classeur n’est pas au format .xlsx : enregistre-le en .xlsx ou en CSV, sans mot de passe."
)


def read(data: bytes) -> Reading:
    try:
        _check_archive(data)
        pages, hidden = _pages(data)
    except Unreadable:
        raise
    except Exception as error:  # openpyxl lets through whatever zlib, its parser or a bad value raised.
        raise Unreadable("Ce classeur est abîmé : enregistre-le de nouveau, en .xlsx ou en CSV.") from error
    reading = Reading()
    wanted = [title for title, rows in pages.items() if sheets.find_headings(rows)] or list(pages)
    for title in wanted:
        sheets.read(pages[title], reading)
    if len(wanted) > 1:
        reading.mention("Feuilles lues", wanted)
    reading.mention("Feuilles sans colonne « Nom », non lues", [t for t in pages if t not in wanted])
    reading.mention("Feuilles masquées, non lues", hidden)
    return reading


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        if "content.xml" in names or any(name.endswith(".iwa") for name in names):
            raise Unreadable(OTHER_SPREADSHEET)
        if not any(name.startswith("xl/") for name in names):
            raise Unreadable(decoding.NOT_A_LIST)
        # zipfile never yields more than a member declares, so the declared sizes are a true bound.
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
            raise Unreadable(
                f"Décompressé, ce classeur dépasse {MAX_UNPACKED >> 20} Mo : enregistre la liste en CSV."
            )


def _pages(data: bytes) -> tuple[dict[str, sheets.Rows], list[str]]:
    """The visible sheets that hold anything, and the titles of the hidden ones."""
    import openpyxl  # Slow to import, and most lists are text.

    pages, room = {}, MAX_LINES + sheets.HEAD_ROWS
    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        hidden = [sheet.title for sheet in book.worksheets if sheet.sheet_state != "visible"]
        for sheet in book.worksheets:
            if sheet.title in hidden:
                continue
            sheet.reset_dimensions()  # Some tools declare a wrong size.
            cells = islice(sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), _EXCEL_ROWS)
            filled = (_row(values) for values in cells if values.count(None) < len(values))
            rows = list(islice(filter(any, filled), room + 1))
            room -= len(rows)
            if room < 0:
                raise too_long()
            if rows:
                pages[sheet.title] = rows
    return pages, hidden


def _row(values: Iterable[object]) -> list[str]:
    return ["" if value is None else _text(value) for value in values]


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.4f}".rstrip("0").rstrip(".")
    return sheets.cell(decoding.clean(str(value)))
