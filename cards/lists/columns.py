"""Which column holds what: the headings say, and the cells have the last word."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import median

from cards.lists import headings, text
from cards.lists.lines import Vocabulary, is_quantity, read_quantity

Rows = list[list[str]]

HEAD_ROWS = 50  # How far down the headings may be, and how many rows are sampled.
_USUAL_QUANTITY = 12  # A column whose median is above this holds collector numbers or ids.


@dataclass
class Layout:
    start: int  # The first row of cards. The one above holds the headings, if there are any.
    columns: dict[str, int]
    notes: list[str] = field(default_factory=list)


def layout(rows: Rows, known: Vocabulary) -> Layout | None:
    """None if these rows are no table. A table without names has no "name" among its columns."""
    if found := find_headings(rows) or _guess_headings(rows) or _unknown_headings(rows, known):
        index, columns = found
        return _checked(
            Layout(index + 1, columns), rows[index], rows[index + 1 : index + 1 + HEAD_ROWS], known
        )
    return _without_headings(rows[:HEAD_ROWS], known)


def find_headings(rows: Rows) -> tuple[int, dict[str, int]] | None:
    """The row that names the most columns, so that a title such as "Cartes" does not pass for it."""
    found = [(index, headings.columns(row)) for index, row in enumerate(rows[:HEAD_ROWS])]
    index, columns = max(found, key=lambda item: len(item[1]), default=(0, {}))
    above_is_cards = any(is_quantity(value) for row in rows[: index + 1] for value in row)
    if not columns or (len(columns) == 1 and (above_is_cards or index > 3)):
        return None
    return index, columns


def _guess_headings(rows: Rows) -> tuple[int, dict[str, int]] | None:
    """Without a known heading for the names: the row that says "Quantité" right above the first number."""
    first = next((index for index, row in enumerate(rows[:HEAD_ROWS]) if any(map(is_quantity, row))), 0)
    columns = headings.columns_by_elimination(rows[first - 1]) if first else {}
    return (first - 1, columns) if len(columns) > 1 else None


def _unknown_headings(rows: Rows, known: Vocabulary) -> tuple[int, dict[str, int]] | None:
    """A first row of words that are no cards, above rows of its width that hold numbers."""
    header, body = rows[0] if rows else [], rows[1:HEAD_ROWS]
    if len(header) < 2 or not body or any(len(row) != len(header) for row in body):
        return None
    if any(is_quantity(cell) or text.starts_with_quantity(cell) for cell in header) or any(
        known.are_cards(header)
    ):
        return None
    numbers = _mostly(body, lambda cells: list(map(is_quantity, cells)))
    return (0, headings.known_roles(header)) if numbers else None


def _cells(rows: Rows, index: int) -> list[str]:
    return [row[index] for row in rows if index < len(row) and row[index]]


def _counts(rows: Rows, test: Callable[[list[str]], list[bool]]) -> Counter[int]:
    cells = [(index, value) for row in rows for index, value in enumerate(row) if value]
    passed = test([value for _, value in cells])
    return Counter(index for (index, _), passes in zip(cells, passed, strict=True) if passes)


def _mostly(rows: Rows, test: Callable[[list[str]], list[bool]]) -> list[int]:
    return sorted(index for index, count in _counts(rows, test).items() if count * 2 > len(rows))


def _has_words(cells: list[str]) -> list[bool]:
    return [any(map(str.isalpha, cell)) and not is_quantity(cell) for cell in cells]


def _names(rows: Rows, known: Vocabulary) -> Counter[int]:
    """By column, how many different cards it names: a column of types may say "Lande" all the way down."""
    found = _counts(rows, lambda cells: known.are_cards([text.parse(cell).name for cell in cells]))
    return Counter({index: min(count, len(set(_cells(rows, index)))) for index, count in found.items()})


def _sets(rows: Rows, known: Vocabulary, columns: dict[str, int]) -> list[int]:
    found = _mostly(rows, lambda cells: [known.is_set(cell) and len(cell) > 2 for cell in cells])
    return [index for index in found if index not in columns.values()]


def _checked(found: Layout, header: list[str], body: Rows, known: Vocabulary) -> Layout:
    columns, names = found.columns, _names(body, known)
    free = [i for i in sorted(names) if i not in columns.values() or i == columns.get("other_name")]
    best = max(free, key=names.__getitem__, default=None)
    if best is not None and names[best] > 2 * names[columns.get("name", -1)] and names[best] * 4 >= len(body):
        columns["name"] = best
        found.notes.append(f"Les noms sont lus dans la colonne {_label(header, best)}.")
    elif not headings.columns(header) and not any(_has_words(_cells(body, columns.get("name", len(header))))):
        columns.pop("name", None)
        worded = [index for index in _mostly(body, _has_words) if not names and index not in columns.values()]
        if worded and not columns:  # Nothing is known: neither a heading nor a card.
            columns["name"] = worded[0]
    if "edition" not in columns and (sets := _sets(body, known, columns)):
        columns["edition"] = sets[0]
    _check_quantity(found, header, body)
    return found


def _check_quantity(found: Layout, header: list[str], body: Rows) -> None:
    columns = found.columns
    filled = [i for i in headings.all_for("quantity", header) if set(_cells(body, i)) - {"0"}]
    if filled and len(headings.side_by_side(header)) == 1:
        columns["quantity"] = filled[0]
        for index in filled[1:]:
            if "total" not in header[filled[0]].lower() or "add" in header[index].lower():
                read, unread = _label(header, filled[0]), _label(header, index)
                found.notes.append(f"Les quantités sont celles de la colonne {read}, pas de {unread}.")
    in_deck = headings.deck_column(header)  # Beside a side column, it counts copies.
    is_split = "quantity" not in columns and "sideboarded" in columns
    if in_deck is not None and is_split and not _is_worded(body, in_deck):
        columns["quantity"] = columns["in_deck"] = in_deck
    if "quantity" not in columns:
        numbers = _quantities(body, columns)
        advice = f" Si c’est la colonne {_label(header, numbers[0])}, renomme-la." if numbers else ""
        found.notes.append(f"Aucune colonne « Quantité » : chaque ligne compte pour un exemplaire.{advice}")
    elif "total" in header[columns["quantity"]].lower():
        columns.pop("foils", None)


def _is_worded(rows: Rows, index: int) -> bool:
    cells = _cells(rows, index)
    return sum(_has_words(cells)) * 2 > len(cells)


def _label(header: list[str], index: int) -> str:
    return f"« {header[index][:40]} »" if index < len(header) and header[index] else str(index + 1)


def _quantities(rows: Rows, columns: dict[str, int]) -> list[int]:
    """The columns of whole numbers that are still free: small numbers first, row numbers last."""
    numbers = _mostly(rows, lambda cells: list(map(is_quantity, cells)))
    free = (index for index in numbers if index not in columns.values())
    return sorted(free, key=lambda index: (_numbers_the_rows(rows, index), _is_large(rows, index)))


def _numbers_the_rows(rows: Rows, index: int) -> bool:
    cells = _cells(rows, index)
    return len(cells) > 2 and cells in ([str(n + first) for n in range(len(cells))] for first in (0, 1))


def _is_large(rows: Rows, index: int) -> bool:
    sizes = [read_quantity(cell) for cell in _cells(rows, index) if is_quantity(cell)]
    return median(_USUAL_QUANTITY + 1 if problem else size for size, problem in sizes) > _USUAL_QUANTITY


def _without_headings(rows: Rows, known: Vocabulary) -> Layout | None:
    """A column of names, beside a column of quantities or of sets."""
    sample = [row for row in rows if sum(map(bool, row)) > 1]
    words = _mostly(sample, lambda cells: [not is_quantity(cell) for cell in cells])
    if not words or len(sample) * 2 < len(rows):
        return None
    columns = {"name": max(words, key=_names(sample, known).__getitem__)}
    if sum(map(text.starts_with_quantity, _cells(sample, columns["name"]))) * 2 > len(sample):
        return None  # Forge's "4 Choc|M21|1" is a line of text.
    if sets := _sets(sample, known, columns):
        columns["edition"] = sets[0]
        numbers = _quantities(sample, columns)
        if sets[0] + 1 in numbers and any(_is_large(sample, i) == (i == sets[0] + 1) for i in numbers):
            columns["number"] = sets[0] + 1
    if numbers := _quantities(sample, columns):
        columns["quantity"] = numbers[0]
    if len(columns) == 1:
        return None
    labels = {"quantity": "quantité", "name": "nom", "edition": "édition", "number": "numéro"}
    read = ", ".join(f"{columns[role] + 1} ({label})" for role, label in labels.items() if role in columns)
    is_wide = max(sum(map(bool, row)) for row in rows) > 2 or "quantity" not in columns
    notes = [f"Sans ligne d’en-têtes, les colonnes lues sont : {read}."] * is_wide
    notes += [f"Les nombres de la colonne {index + 1} ne sont pas lus." for index in numbers[1:2]]
    return Layout(0, columns, notes)
