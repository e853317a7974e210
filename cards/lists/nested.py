"""JSON decks, whatever their tool: any object that has a quantity and a card's name is a line."""

import re
from collections.abc import Iterator
from typing import Any

import orjson

from cards.lists import headings
from cards.lists.lines import Line, Reading, Unreadable, names_tokens, read_quantity, section_named, tidy

_START = re.compile(r'\s*(\{\s*"|\[\s*\{)')
_CARD_KEYS = ("card", "oracleCard", "card_digest", "identifiers")
_DEEPEST = 8


def is_json(text: str) -> bool:
    return bool(_START.match(text))


def read(text: str) -> Reading:
    try:
        root = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise Unreadable(f"Ce fichier JSON est abîmé vers la ligne {error.lineno}.") from None
    reading, tokens = Reading(), []
    for path, line in _lines(root, ()):
        if any(map(names_tokens, path)):
            tokens.append(line.name)
        else:
            reading.add(line)
    reading.mention("Jetons laissés de côté", tokens)
    return reading


def _lines(node: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Line]]:
    if len(path) > _DEEPEST or not isinstance(node, dict | list):
        return
    items = node.items() if isinstance(node, dict) else (("", item) for item in node)
    inner = [found for key, value in items if key not in _CARD_KEYS for found in _lines(value, (*path, key))]
    values = _values(node) if isinstance(node, dict) and not inner else {}
    if "name" in values and "quantity" in values:
        inner = [(path, _line(values, path))]
    elif isinstance(node, dict) and node and not values and all(type(n) is int for n in node.values()):
        is_board = not path or path[-1].lower().startswith(("main", "side", "cards", "deck"))
        inner = [(path, _line({"name": k, "quantity": str(n)}, path)) for k, n in node.items() if is_board]
    yield from inner


def _values(node: dict[str, Any]) -> dict[str, str]:
    """By role, as if its keys were headings."""
    found: dict[str, str] = {}
    for key in _CARD_KEYS:
        found |= _values(node[key]) if isinstance(node.get(key), dict) else {}
    plain = {key: value for key, value in node.items() if isinstance(value, str | int)}
    if isinstance(node.get("categories"), list):
        plain["categories"] = ",".join(map(str, node["categories"]))
    cells = [tidy(str(value)) for value in plain.values()]
    return found | {role: cells[index] for role, index in headings.known_roles(list(plain)).items()}


def _line(values: dict[str, str], path: tuple[str, ...]) -> Line:
    quantity, problem = read_quantity(values["quantity"])
    marked = "sideboard" if values.get("sideboarded", "").lower() in ("true", "1") else ""
    return Line(
        text=f"{values['quantity']} {values['name']}",
        name=values["name"] or "?",
        quantity=quantity,
        edition=values.get("edition", ""),
        number=values.get("number", ""),
        printing_id=values.get("printing_id", "").lower(),
        section=section_named(",".join([*path, values.get("section", ""), marked])),
        problem=problem,
    )
