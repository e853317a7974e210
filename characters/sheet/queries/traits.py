"""Every short list of one sheet, as one reader may see it.

The sheet is fetched again on each change, by each person who has it open, so these are one query.
"""

import functools
from collections.abc import Collection
from typing import Any
from uuid import UUID

from tables.prepared.running import execute


def _owned(table: str, columns: str, condition: str = "true") -> str:
    return f"""SELECT {columns} FROM characters_{table}
        WHERE character_id = $1 AND NOT retired AND {condition} ORDER BY created_at"""


_SECRETS = "'secrets' = ANY($2)"
_PROSE = ", ".join(
    f"CASE WHEN '{name}' = ANY($2) THEN {name} ELSE '' END AS {name}"
    for name in ("history", "mission", "wishes", "notes", "mj_notes")
)
_LISTS = {
    "conditions": _owned("condition", "id, name, effect, visibility", "visibility = ANY($2)"),
    "titles": _owned("title", "id, name, skills"),
    "skills": _owned("skill", "id, source, text"),
    "reputations": _owned("reputation", "plane, points"),
    "contacts": _owned("contact", "id, plane, name, note", "'contacts' = ANY($2)"),
    "boons": _owned("boon", "effect, reason", _SECRETS),
    "writings": f"SELECT {_PROSE} FROM characters_writings WHERE character_id = $1",
    "barda": f"""SELECT copy.id, card.name, card.type_line, card.colours, copy.secret, copy.barda_state,
            copy.class_linked, copy.characteristic, copy.lender_id, copy.attack, copy.defence, copy.skills,
            copy.single_use
        FROM characters_copy copy
        JOIN cards_printing printing ON printing.id = copy.printing_id
        JOIN cards_card card ON card.id = printing.card_id
        WHERE copy.holder_id = $1 AND copy.zone = 'barda' AND NOT copy.retired AND (NOT secret OR {_SECRETS})
        ORDER BY card.folded, copy.id""",
    "counts": f"""SELECT plane, zone, count(*) AS number FROM characters_copy
        WHERE holder_id = $1 AND NOT retired AND (NOT secret OR {_SECRETS}) GROUP BY plane, zone""",
}
ALL = tuple(_LISTS)
IN_PLAY = ("conditions", "titles", "skills", "barda")
Rows = dict[str, list[dict[str, Any]]]


@functools.cache
def _query(lists: tuple[str, ...]) -> str:
    return "SELECT " + ", ".join(
        f"(SELECT coalesce(json_agg(found), '[]') FROM ({_LISTS[name]}) found)" for name in lists
    )


def fetch(character_id: UUID, readable: Collection[str], lists: tuple[str, ...]) -> Rows:
    """`readable` names texts, visibilities of états, "contacts" and "secrets"."""
    return dict(zip(lists, execute(_query(lists), [character_id, list(readable)])[0], strict=True))
