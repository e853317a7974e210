"""Copies a file's rows into temporary tables, in batches, sending each card and name only once."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

from cards.importing import scryfall
from cards.importing.scryfall import Object, Row

_TABLES = {
    "staged_card": "id uuid, name text, folded text, mana_cost text, mana_value int, colours text, "
    "type_line text, types text, subtypes text, is_basic bool, text text, keywords text, produces text, "
    "power text, toughness text, reversible bool",
    "staged_french": 'id uuid, merit text COLLATE "C", name text, folded text, type_line text, text text',
    "staged_name": 'card_id uuid, folded text COLLATE "C", french bool',
    "staged_printing": 'card_id uuid, language smallint, scryfall_id uuid, set_code text COLLATE "C", '
    'set_name text COLLATE "C", number text COLLATE "C", released date, rarity text, price int, image text, '
    "plane text, special bool, oddity text",
}
# Forgetting only costs repeated rows, which the merge drops. It bounds memory on any file.
_MOST_REMEMBERED = 250_000


class Stage:
    def __init__(self) -> None:
        self.kept = 0
        self.unreadable = 0
        self._rows: dict[str, list[Row]] = {table: [] for table in _TABLES}
        self._merits: dict[str, str] = {}  # By card sent: the merit of its best French printing.
        self._names: set[int] = set()
        self._reversed: set[str] = (
            set()
        )  # Cards known so far by a reversible printing, which may lack a half.

    def add(self, entry: Object) -> None:
        try:
            if scryfall.is_played(entry):
                self._add(entry)
                self.kept += 1
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
            self.unreadable += 1

    def _add(self, entry: Object) -> None:
        card_id = scryfall.card_id(entry)
        printing = scryfall.printing_row(card_id, entry)
        if card_id not in self._merits or card_id in self._reversed:
            self._rows["staged_card"].append(scryfall.card_row(card_id, entry))
            self._merits.setdefault(card_id, "")
            (self._reversed.add if scryfall.is_reversible(entry) else self._reversed.discard)(card_id)
        self._name(card_id, entry, in_french=False)
        if scryfall.language(entry) == scryfall.FRENCH:
            self._name(card_id, entry, in_french=True)
            if (merit := scryfall.french_merit(entry)) > self._merits[card_id]:
                self._rows["staged_french"].append(scryfall.french_row(card_id, entry, merit))
                self._merits[card_id] = merit
        self._rows["staged_printing"].append(printing)

    def _name(self, card_id: str, entry: Object, in_french: bool) -> None:
        for name in scryfall.names(entry, in_french):
            if (key := hash((card_id, name, in_french))) not in self._names:
                self._names.add(key)
                self._rows["staged_name"].append(scryfall.name_row(card_id, name, in_french))

    def cards(self) -> int:
        """How many different cards have been flushed."""
        with connection.cursor() as cursor:
            cursor.execute("SELECT count(DISTINCT id) FROM staged_card")
            return int(cursor.fetchone()[0])

    def flush(self) -> None:
        with connection.cursor() as cursor, connection.wrap_database_errors:
            for table, rows in self._rows.items():
                with cursor.copy(f"COPY {table} FROM STDIN") as copy:
                    for row in rows:
                        copy.write_row(row)
                rows.clear()
        if len(self._names) > _MOST_REMEMBERED:
            self._names.clear()
            self._merits.clear()


@contextmanager
def stage() -> Iterator[Stage]:
    with connection.cursor() as cursor:
        for table, columns in _TABLES.items():
            cursor.execute(f"CREATE TEMPORARY TABLE {table} ({columns})")
    try:
        yield Stage()
    finally:
        with connection.cursor() as cursor:
            cursor.execute(f"DROP TABLE {', '.join(_TABLES)}")
