"""Moves the staging tables into the catalogue, in one transaction that blocks no reader.

Nothing is deleted, a row that has not changed is not written, and what a file lacks (French, a price,
a picture) keeps its former value.
"""

from django.db import connection, transaction

_CARD_COLUMNS = (
    "name name_en folded mana_cost mana_value colours type_line types subtypes is_basic text text_en "
    "keywords produces power toughness"
)
# A file that lacks the latest French printing, as a file of prices does, leaves the card's French alone.
_CARDS = """
SELECT s.id, false, false,
    coalesce(f.name, nullif(old.name, old.name_en), s.name), s.name,
    coalesce(f.folded, CASE WHEN old.name <> old.name_en THEN old.folded END, s.folded),
    s.mana_cost, s.mana_value, s.colours,
    coalesce(f.type_line, CASE WHEN old.name <> old.name_en THEN old.type_line END, s.type_line),
    string_to_array(s.types, '|'), string_to_array(s.subtypes, '|'), s.is_basic,
    coalesce(f.text, nullif(old.text, old.text_en), s.text), s.text,
    string_to_array(s.keywords, '|'), s.produces, s.power, s.toughness
FROM (SELECT DISTINCT ON (id) * FROM staged_card ORDER BY id, reversible) s
LEFT JOIN (
    SELECT DISTINCT ON (id) french.* FROM staged_french french LEFT JOIN (
        SELECT p.card_id AS id, max(p.released)::text COLLATE "C" AS latest FROM cards_printing p
        WHERE scryfall_id_fr IS NOT NULL
            AND NOT EXISTS (SELECT FROM staged_printing s WHERE s.scryfall_id = p.scryfall_id_fr)
        GROUP BY p.card_id
    ) absent USING (id)
    WHERE latest IS NULL OR latest <= substr(merit, 3) ORDER BY id, merit DESC
) f USING (id)
LEFT JOIN cards_card old USING (id)
WHERE old.typed_in IS NOT TRUE AND (old.id IS NULL OR NOT s.reversible OR old.name_en NOT LIKE '% // %')
"""

_PRINTING_COLUMNS = "set_name released rarity price image plane special oddity scryfall_id scryfall_id_fr"
# A printing's id comes from its card, set and number, so every installation and every import agree on it.
# Its English object leads and its French one brings the picture; another language counts only alone.
_PRINTINGS = """
SELECT s.id, s.card_id, s.set_code, s.number, s.set_name, s.released, s.rarity,
    coalesce(s.price, f.price, old.price),
    coalesce(
        f.image,
        CASE WHEN f.card_id IS NULL AND old.scryfall_id_fr IS NOT NULL THEN nullif(old.image, '') END,
        s.image, old.image, ''
    ),
    s.plane, s.special, s.oddity,
    CASE WHEN s.language = 0 THEN s.scryfall_id
        ELSE coalesce(old.scryfall_id, CASE WHEN s.language = 2 THEN s.scryfall_id END) END,
    coalesce(f.scryfall_id, old.scryfall_id_fr)
FROM (
    SELECT DISTINCT ON (card_id, set_code, number)
        md5(card_id::text || '/' || set_code || '/' || number)::uuid AS id, *
    FROM staged_printing ORDER BY card_id, set_code, number, language
) s
LEFT JOIN (
    SELECT DISTINCT ON (card_id, set_code, number) card_id, set_code, number, scryfall_id, price, image
    FROM staged_printing WHERE language = 1 ORDER BY card_id, set_code, number
) f USING (card_id, set_code, number)
LEFT JOIN cards_printing old ON old.id = s.id
WHERE s.card_id NOT IN (SELECT id FROM cards_card WHERE typed_in)
"""
_NAMES = """
INSERT INTO cards_cardname (card_id, folded, french)
SELECT card_id, folded, bool_or(french) FROM staged_name s
WHERE folded <> '' AND card_id NOT IN (SELECT id FROM cards_card WHERE typed_in)
    AND NOT EXISTS (SELECT FROM cards_cardname n WHERE n.card_id = s.card_id AND n.folded = s.folded)
GROUP BY card_id, folded ORDER BY card_id, folded
"""
_EDITIONS = "SELECT set_code, max(set_name) FROM staged_printing GROUP BY set_code"


def _upsert(table: str, key: str, fixed: str, changing: str, select: str) -> str:
    columns = changing.split()
    old, new = (", ".join(f"{side}.{column}" for column in columns) for side in (table, "excluded"))
    return (
        f"INSERT INTO {table} ({', '.join([key, *fixed.split(), *columns])}) {select} "
        f"ON CONFLICT ({key}) DO UPDATE SET ({', '.join(columns)}) = ROW({new}) "
        f"WHERE ROW({old}) IS DISTINCT FROM ROW({new})"
    )


@transaction.atomic
def merge() -> None:
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL work_mem = '32MB'; SET LOCAL jit = off")
        # The tables fill while they are read: a plan made for empty ones would rescan them for each row.
        cursor.execute("SET LOCAL enable_nestloop = off")
        cursor.execute(_upsert("cards_card", "id", "typed_in archived", _CARD_COLUMNS, _CARDS))
        cursor.execute(
            _upsert("cards_printing", "id", "card_id set_code number", _PRINTING_COLUMNS, _PRINTINGS)
        )
        cursor.execute(_upsert("cards_edition", "code", "", "name", _EDITIONS))
        cursor.execute(_NAMES)
        cursor.execute("SET LOCAL enable_nestloop = DEFAULT")
        cursor.execute("SELECT gin_clean_pending_list('card_name_trigrams')")
        cursor.execute("SET LOCAL default_statistics_target = 20")
        cursor.execute("ANALYZE cards_card, cards_printing, cards_cardname, cards_edition")


def tidy() -> None:
    """Until the new rows are vacuumed, each search that meets them first is slower."""
    if not connection.in_atomic_block:
        connection.cursor().execute("VACUUM (SKIP_LOCKED) cards_card, cards_printing, cards_cardname")
