"""Rows of cells, from a CSV file or a workbook, read as card lines."""

import re
from collections import Counter
from dataclasses import replace
from decimal import Decimal

from cards.lists import headings, text
from cards.lists.lines import (
    SIDEBOARD,
    Line,
    Reading,
    Unreadable,
    digits,
    is_quantity,
    read_quantity,
    section_named,
    tidy,
)
from rulebook.french import fold

Rows = list[list[str]]

HEAD_ROWS = 50  # How far down the headings may be.
_YES = {"yes", "true", "oui", "vrai", "1", "x"}
_TOTAL = re.compile(r"(sous |sub ?|grand )?(total|totaux|somme)( general| des cartes| cartes)?( \d+)?")
_UNIT = re.compile(r"[(\[]\D{1,10}[)\]]|€|PO|-")
_GUARDED = re.compile(r"^'(?='*[=+\-@])|^=\"(.*)\"$")
_THOUSANDS = re.compile(r"[.,'](?=[0-9]{3}[.,])")
_AMOUNT = re.compile(r"€?([0-9]{1,8})(?:[.,€]([0-9]{1,4}))?(€|eur|euros?|po)?", re.I)


def cell(value: str) -> str:
    """Without the apostrophe or the ="…" that keeps a spreadsheet from computing it."""
    return _GUARDED.sub(r"\1", tidy(value)) if value else ""


def find_headings(rows: Rows) -> tuple[int, dict[str, int]] | None:
    """The row that names the most columns, so that a title such as "Cartes" does not pass for it."""
    found = [(index, headings.columns(row)) for index, row in enumerate(rows[:HEAD_ROWS])]
    index, columns = max(found, key=lambda item: len(item[1]), default=(0, {}))
    above_is_cards = any(is_quantity(value) for row in rows[: index + 1] for value in row)
    if not columns or (len(columns) == 1 and (above_is_cards or index > 3)):
        return None
    return index, columns


def guess_headings(rows: Rows) -> tuple[int, dict[str, int]] | None:
    """Without a known heading for the names: the row that says "Quantité" right above the first number."""
    first = next((index for index, row in enumerate(rows[:HEAD_ROWS]) if any(map(is_quantity, row))), 0)
    columns = headings.columns_by_elimination(rows[first - 1]) if first else {}
    return (first - 1, columns) if len(columns) > 1 else None


def guess_columns(rows: Rows) -> dict[str, int]:
    """Without headings: a column of quantities beside a column of names, or nothing."""
    sample = [row for row in rows[:HEAD_ROWS] if sum(map(bool, row)) > 1]
    cells = [(index, value) for row in sample for index, value in enumerate(row) if value]
    numbers = Counter(index for index, value in cells if is_quantity(value))
    words = Counter(index for index, value in cells if not is_quantity(value))
    quantity, name = (
        min((index for index, seen in counts.items() if seen * 2 > len(sample)), default=None)
        for counts in (numbers, words)
    )
    if quantity is None or name is None or len(sample) * 2 < len(rows[:HEAD_ROWS]):
        return {}
    return {"quantity": quantity, "name": name}


def read(rows: Rows, reading: Reading) -> None:
    """Add a sheet's lines. `rows` holds no empty row."""
    if found := find_headings(rows) or guess_headings(rows):
        start, columns = found
        if "name" not in columns:
            raise Unreadable("Ce tableau n’a pas de colonne « Nom » : ajoute-la, avec le nom des cartes.")
        reading.mention("Lignes de titre laissées de côté", [_shown(row) for row in rows[:start]])
        if "quantity" not in columns:
            reading.notes.append("Aucune colonne « Quantité » : chaque ligne compte pour un exemplaire.")
        _read_tables(rows[start + 1 :], columns, rows[start], reading)
    elif columns := guess_columns(rows):
        if max(sum(map(bool, row)) for row in rows) > 2:
            reading.notes.append(
                f"Sans ligne d’en-têtes, seules la colonne {columns['quantity'] + 1} (quantité) "
                f"et la colonne {columns['name'] + 1} (nom) sont lues."
            )
        _read_body(rows, columns, [], reading)
    else:
        loose = text.read("\n".join(value for row in rows for value in row))
        reading.notes += loose.notes
        for line in loose.lines:
            reading.add(line)


def _read_tables(rows: Rows, columns: dict[str, int], header: list[str], reading: Reading) -> None:
    tables = headings.side_by_side(header)
    if len(tables) == 1:
        for index in headings.unread_names(header, columns):
            reading.notes.append(
                f"La colonne {index + 1} répète l’en-tête « {header[index]} » : elle n’est pas lue."
            )
        _read_body(rows, columns, header, reading)
        return
    reading.notes.append(f"{len(tables)} tableaux côte à côte, lus l’un après l’autre.")
    for table in tables:
        filled = [row[table] for row in rows if any(row[table])]
        _read_body(filled, headings.columns(header[table]), header[table], reading)


def _read_body(rows: Rows, columns: dict[str, int], header: list[str], reading: Reading) -> None:
    aside, uncounted, unpriced = [], [], []
    in_euros = _priced_in_euros(rows, columns, header)
    for row in rows:
        values = {role: row[index] for role, index in columns.items() if index < len(row) and row[index]}
        first = next(filter(None, row))
        units = all(_UNIT.fullmatch(value) for value in row if value)
        if row == header or units or _TOTAL.fullmatch(fold(first)) or first.startswith("# "):
            aside.append(_shown(row))
            continue
        line = _line(row, values)
        if len(row) > len(header) > 0 and header[-1] and any(row[len(header) :]):
            line = replace(line, problem="Cette ligne a plus de colonnes que les en-têtes : vérifie-la.")
        if "quantity" in columns and "quantity" not in values:
            uncounted.append(line.name)
        if "price" in values:
            if price := _price(values["price"], in_euros):
                line.extra["price"] = price
            else:
                unpriced.append(values["price"])
        reading.add(line)
    reading.mention("Totaux, en-têtes et commentaires laissés de côté", aside)
    reading.mention("Sans quantité, donc en un exemplaire", uncounted)
    reading.mention("Prix laissés de côté, car ni en euros ni en PO", unpriced)


def _line(row: list[str], values: dict[str, str]) -> Line:
    name = values.get("name") or values.get("other_name", "")
    quantity, problem = read_quantity(values.get("quantity", "1"))
    sideboarded = "sideboarded" in values and fold(values["sideboarded"]) in _YES
    section = SIDEBOARD if sideboarded else section_named(values.get("section", ""))
    extra: dict[str, str] = {key: values[key] for key in ("place", "plane") if key in values}
    if name and values.keys() == {"name"}:
        return text.parse(name)
    edition = values.get("edition", "")
    return Line(
        text=tidy(f"{values.get('quantity', '') if problem else quantity} {name}") if name else _shown(row),
        name=name or _shown(row),
        quantity=quantity,
        edition=edition,
        set_name=values.get("set_name", ""),
        number=values.get("number", "").partition("/")[0],
        printing_id=values.get("printing_id", "").lower(),
        section=section,
        extra=extra,
        problem=problem if name else "Cette ligne n’a pas de nom de carte.",
        other_name=values.get("other_name", ""),
    )


def _priced_in_euros(rows: Rows, columns: dict[str, int], header: list[str]) -> bool:
    """Decided for the whole column, so that 2 among 0,50 and 1,20 means two euros."""
    if "price" not in columns:
        return False
    index = columns["price"]
    if "po" in fold(header[index]).split():
        return False
    amounts = (row[index] for row in rows if index < len(row))
    return bool(re.search("€|eur", header[index], re.I)) or any(re.search(r"[.,]\d", a) for a in amounts)


def _price(value: str, in_euros: bool) -> str:
    found = _AMOUNT.fullmatch(_THOUSANDS.sub("", digits(value)))
    if not found:
        return ""
    unit = (found[3] or "").lower()
    euros = unit != "po" and (in_euros or bool(unit) or "€" in value)
    amount = round(Decimal(f"{found[1]}.{found[2] or 0}") * (100 if euros else 1))
    return str(amount) if amount < 100_000_000 else ""


def _shown(row: list[str]) -> str:
    return " ; ".join(filter(None, row))
