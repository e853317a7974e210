"""Rows of cells, from a CSV file or a workbook, read as card lines."""

import re
from dataclasses import replace
from decimal import Decimal

from cards.lists import headings, text
from cards.lists.columns import Layout, Rows
from cards.lists.lines import (
    HIDDEN,
    SIDEBOARD,
    Line,
    Reading,
    Unreadable,
    digits,
    is_quantity,
    names_tokens,
    read_quantity,
    section_named,
    tidy,
)
from rulebook.french import fold

NO_NAMES = (
    "Ce tableau n’a pas de colonne « Nom », et des numéros d’article ne disent pas de quelles cartes "
    "il s’agit. Ajoute les noms, ou choisis dans ton outil un export qui les donne."
)
_YES = {"yes", "true", "oui", "vrai", "1", "x"}
_NO = {"", "no", "false", "non", "faux", "n", "0"}
_TOTAL = re.compile(
    r"(sous |sub ?|grand |nombre )?(total|totaux|somme)( general|( des?)? cartes| cards)?( \d+)?"
)
_UNIT = re.compile(r"[(\[]\D{1,10}[)\]]|€|PO|-")
_GUARDED = re.compile(r"^'(?='*[=+\-@])|^=\"(.*)\"$")
_THOUSANDS = re.compile(r"[.,'](?=[0-9]{3}[.,])")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,'][0-9]{3})+(po)?", re.I)  # A whole number, such as "1.500".
_AMOUNT = re.compile(r"€?([0-9]{1,8})(?:[.,€]([0-9]{1,4}))?(€|eur|euros?|po)?", re.I)


def cell(value: str) -> str:
    """Without the apostrophe or the ="…" that keeps a spreadsheet from computing it."""
    return _GUARDED.sub(r"\1", tidy(value)) if value else ""


def read(rows: Rows, found: Layout | None, reading: Reading) -> None:
    """Add a sheet's lines. `rows` holds no empty row."""
    if found:
        if "name" not in found.columns:
            raise Unreadable(NO_NAMES)
        *titles, header = rows[: found.start] or [[]]
        reading.mention("Lignes de titre laissées de côté", [_shown(row) for row in titles])
        reading.notes += found.notes
        _read_tables(rows[found.start :], found.columns, header, reading)
    else:
        loose = text.read("\n".join(value for row in rows for value in row))
        reading.notes += loose.notes
        for line in loose.lines:
            reading.add(line)


def _read_tables(rows: Rows, columns: dict[str, int], header: list[str], reading: Reading) -> None:
    tables = headings.side_by_side(header)
    if len(tables) == 1:
        for index in headings.unread_names(header, columns) if columns["name"] < len(header) else ():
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
    aside, uncounted, unpriced, tokens = [], [], [], []
    # A tool may have both a sideboard and a maybeboard; a column of numbers counts the copies that are there.
    side_columns = headings.all_for("sideboarded", header)
    counts_side = "in_deck" in columns or any(
        set(row[i : i + 1]) & {"2", "3", "4"} for row in rows for i in side_columns
    )
    in_euros = _priced_in_euros(rows, columns, header)
    for row in rows:
        values = {role: row[index] for role, index in columns.items() if index < len(row) and row[index]}
        first = next(filter(None, row))
        units = all(_UNIT.fullmatch(value) for value in row if value)
        if row == header or units or _TOTAL.fullmatch(fold(first)) or first.startswith("# "):
            aside.append(_shown(row))
            continue
        if "in_deck" in columns:
            values.setdefault("quantity", "0")
        line = _line(row, values)
        marks = [row[index] for index in side_columns if index < len(row)]
        if names_tokens(values.get("section", "")) and fold(header[columns["section"]]) in (
            "section",
            "board",
        ):
            tokens.append(line.name)
            continue
        if counts_side:
            if copies := sum(read_quantity(mark)[0] for mark in marks if is_quantity(mark)):
                reading.add(replace(line, quantity=copies, section=SIDEBOARD))
                if not line.quantity:
                    continue
        elif any(fold(mark) in _YES for mark in marks):
            line = replace(line, section=SIDEBOARD)
        if len(row) > len(header) > 0 and header[-1] and any(row[len(header) :]):
            line = replace(line, problem="Cette ligne a plus de colonnes que les en-têtes : vérifie-la.")
        if "quantity" in columns and not values.keys() & {"quantity", "foils"}:
            uncounted.append(line.name)
        if "price" in values:
            if price := _price(values["price"], in_euros):
                line.extra["price"] = price
            else:
                unpriced.append(values["price"])
        reading.add(line)
    reading.mention("Totaux, en-têtes et commentaires laissés de côté", aside)
    reading.mention("Jetons laissés de côté", tokens)
    reading.mention("Sans quantité, donc en un exemplaire", uncounted)
    reading.mention("Prix laissés de côté, car ni en euros ni en PO", unpriced)


def _line(row: list[str], values: dict[str, str]) -> Line:
    name = values.get("name") or values.get("other_name", "")
    quantity, problem = read_quantity(values.get("quantity", "1"))
    if is_quantity(foils := values.get("foils", "")):
        quantity = quantity * ("quantity" in values) + read_quantity(foils)[0] or quantity
    board = values.get("section", "")
    section = section_named(board) or section_named(f"{board}board")  # "Acquire" alone is a card.
    extra: dict[str, str] = {key: values[key] for key in ("place", "plane") if key in values}
    if fold(values.get("hidden", "")) not in _NO:
        extra |= HIDDEN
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
    amounts = (row[index] for row in rows if index < len(row) and not _GROUPED.fullmatch(digits(row[index])))
    return bool(re.search("€|eur", header[index], re.I)) or any(re.search(r"[.,]\d", a) for a in amounts)


def _price(value: str, in_euros: bool) -> str:
    typed = digits(value)
    if (grouped := _GROUPED.fullmatch(typed)) and (grouped[2] or not in_euros):
        typed = re.sub("[.,']", "", typed)
    found = _AMOUNT.fullmatch(_THOUSANDS.sub("", typed))
    if not found:
        return ""
    unit = (found[3] or "").lower()
    euros = unit != "po" and (in_euros or bool(unit) or "€" in value)
    if not euros and int(found[2] or 0):
        return ""  # A PO has no fraction.
    amount = round(Decimal(f"{found[1]}.{found[2] or 0}") * (100 if euros else 1))
    return str(amount) if amount < 100_000_000 else ""


def _shown(row: list[str]) -> str:
    return " ; ".join(filter(None, row))
