"""Workbooks (.xlsx, .xlsb, .xls, .ods), opened with limits on what an archive may expand to."""

import io
import zipfile
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

from cards.lists import columns, decoding, sheets
from cards.lists.lines import MAX_LINES, Reading, Unreadable, Vocabulary, section_named, too_long

MAX_UNPACKED = 96 * 1024 * 1024
MAX_COLUMNS = 64
_ZIP, _COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SAVE_AGAIN = "enregistre-le de nouveau, en .xlsx, en .ods ou en CSV."


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND))


def read(data: bytes, known: Vocabulary) -> Reading:
    try:
        if data.startswith(_ZIP):
            _check_archive(data)
        pages, hidden = _pages(data)
    except PasswordError as error:
        raise Unreadable("Ce classeur est protégé : enregistre-le sans mot de passe.") from error
    except (CalamineError, zipfile.BadZipFile, OSError, ValueError, NotImplementedError) as error:
        raise Unreadable(f"Ce classeur est abîmé ou démesuré : {_SAVE_AGAIN}") from error
    reading = Reading()
    layouts = {title: columns.layout(rows, known) for title, rows in pages.items()}
    wanted = [title for title, found in layouts.items() if found and _holds_cards(pages[title], found, known)]
    wanted = wanted or list(pages)
    for title in wanted:
        first = len(reading.lines)
        sheets.read(pages[title], layouts[title], reading)
        if len(wanted) > 1 and (section := section_named(title)):
            reading.lines[first:] = [replace(line, section=section) for line in reading.lines[first:]]
    if len(wanted) > 1:
        reading.mention("Feuilles lues", wanted)
    reading.mention("Feuilles sans colonne « Nom », non lues", [t for t in pages if t not in wanted])
    reading.mention("Feuilles masquées, non lues", hidden)
    return reading


def _holds_cards(rows: columns.Rows, found: columns.Layout, known: Vocabulary) -> bool:
    at = found.columns.get("name", MAX_COLUMNS)
    names = [cell for row in rows[: columns.HEAD_ROWS] for cell in row[at : at + 1]]
    return bool(columns.find_headings(rows)) or any(known.are_cards(names))


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        if any(name.endswith(".iwa") for name in names):
            raise Unreadable(f"Un classeur Numbers ne se lit pas ici : {_SAVE_AGAIN}")
        if "content.xml" not in names and not any(name.startswith("xl/") for name in names):
            raise Unreadable(decoding.NOT_A_LIST)
        # zipfile never yields more than a member declares, so the declared sizes are a true bound.
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
            raise Unreadable(
                f"Décompressé, ce classeur dépasse {MAX_UNPACKED >> 20} Mo : enregistre la liste en CSV."
            )


def _pages(data: bytes) -> tuple[dict[str, columns.Rows], list[str]]:
    """The visible sheets that hold anything, and the titles of the hidden ones."""
    pages, room = {}, MAX_LINES + columns.HEAD_ROWS
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
        hidden = [sheet.name for sheet in book.sheets_metadata if sheet.visible != SheetVisibleEnum.Visible]
        for title in book.sheet_names:
            if title in hidden or not (sheet := book.get_sheet_by_name(title)).height:
                continue
            filled = (
                _row(values[:MAX_COLUMNS]) for values in sheet.iter_rows() if values.count("") < len(values)
            )
            rows = list(islice(filter(any, filled), room + 1))
            room -= len(rows)
            if room < 0:
                raise too_long()
            if rows:
                pages[title] = rows
    return pages, hidden


def _row(values: Iterable[object]) -> list[str]:
    return [_text(value) if value != "" else "" for value in values]


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.4f}".rstrip("0").rstrip(".")
    return sheets.cell(decoding.clean(str(value)))
