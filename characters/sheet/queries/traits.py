"""Every short list of one sheet, in one query.

The sheet is fetched again on each change, by each person who has it open, and building nine queries through
the ORM costs several times what PostgreSQL takes to answer this one.
"""

from typing import Any
from uuid import UUID

from tables.prepared import statement


def _owned(table: str, columns: str) -> str:
    return f"""SELECT {columns} FROM characters_{table}
        WHERE character_id = $1 AND NOT retired ORDER BY created_at"""


_LISTS = {
    "conditions": _owned("condition", "id, name, effect, visibility"),
    "titles": _owned("title", "id, name, skills"),
    "skills": _owned("skill", "id, source, text"),
    "reputations": _owned("reputation", "plane, points"),
    "contacts": _owned("contact", "id, plane, name, note"),
    "boons": _owned("boon", "effect, reason"),
    "writings": "SELECT * FROM characters_writings WHERE character_id = $1",
    "barda": """SELECT copy.id, card.name, card.type_line, card.colours, copy.secret, copy.barda_state,
            copy.class_linked, copy.characteristic, copy.lender_id, copy.attack, copy.defence, copy.skills,
            copy.single_use
        FROM characters_copy copy
        JOIN cards_printing printing ON printing.id = copy.printing_id
        JOIN cards_card card ON card.id = printing.card_id
        WHERE copy.holder_id = $1 AND copy.zone = 'barda' AND NOT copy.retired
        ORDER BY card.folded, copy.id""",
    "counts": """SELECT plane, zone, secret, count(*) AS number FROM characters_copy
        WHERE holder_id = $1 AND NOT retired GROUP BY plane, zone, secret""",
}
_QUERY = "SELECT " + ", ".join(
    f"(SELECT coalesce(json_agg(found), '[]') FROM ({select}) found)" for select in _LISTS.values()
)


def fetch(character_id: UUID) -> dict[str, list[dict[str, Any]]]:
    """Unfiltered: `reading` keeps what its reader may see."""
    return dict(zip(_LISTS, statement.execute(_QUERY, [character_id])[0], strict=True))
