"""Scryfall's card objects, turned into the rows of the staging tables."""

import functools
import re
from datetime import date
from typing import Any

from cards import costs, planes, typelines
from cards.actions import typed
from cards.models import Printing
from rulebook.french import fold
from rulebook.terms import CardType, Rarity, colour_string

Object = dict[str, Any]
Row = tuple[object, ...]
Oddity = Printing.Oddity

ENGLISH, FRENCH, OTHER = range(3)
_LANGUAGES = {"en": ENGLISH, "fr": FRENCH}
_UNPLAYED_LAYOUTS = {"token", "double_faced_token", "emblem", "art_series", "vanguard", "scheme"}
_UNPLAYED_SETS = {"memorabilia", "token", "minigame"}
_ORDINARY_SETS = {"core", "expansion", "draft_innovation", "masters", "commander", "planechase", "duel_deck"}
_ELSEWHERE = {"afr", "afc", "clb", "pafr", "pclb"}  # Dungeons & Dragons, which no field of Scryfall's marks.
_RARITIES = {**{rarity.value: rarity.value for rarity in Rarity}, "bonus": Rarity.MYTHIC.value}
_UUID = re.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_PRICE = re.compile(r"[0-9]{1,6}(\.[0-9]+)?")
_RUN_ON = re.compile(r"(?<=[.)])(?=[A-ZÀÉ{])")  # Many French texts have lost their line breaks.
_PICTURES = "https://cards.scryfall.io/"  # The only host that the security policy lets through.
_LONGEST_NAME = 300
_folded = functools.lru_cache(maxsize=64)(fold)


def is_played(entry: Object) -> bool:
    layout = entry.get("layout")
    if entry.get("digital") or layout in _UNPLAYED_LAYOUTS or entry.get("set_type") in _UNPLAYED_SETS:
        return False
    return layout == "planar" or not entry.get("oversized")


def language(entry: Object) -> int:
    return _LANGUAGES.get(entry.get("lang", "en"), OTHER)


def faces(entry: Object) -> list[Object]:
    """A reversible card is one card printed twice, or one with an adventure printed on its back."""
    found: list[Object] = entry.get("card_faces") or [entry]
    if not is_reversible(entry):
        return found
    front = found[0]
    halves = [face for face in found if face.get("oracle_id") == front.get("oracle_id")]
    return [front, *[face for face in halves if face["name"] not in front["name"].split(" // ")][:1]]


def is_reversible(entry: Object) -> bool:
    return entry.get("layout") == "reversible_card"


def oddity(entry: Object) -> str:
    marks = {*(entry.get("promo_types") or ()), entry.get("security_stamp"), entry.get("border_color")}
    results = [
        part["name"] for part in entry.get("all_parts") or () if part.get("component") == "meld_result"
    ]
    is_free = not entry.get("mana_cost") and "Land" not in entry.get("type_line", "")
    if entry.get("layout") == "meld" and (entry["name"] in results or (not results and is_free)):
        return Oddity.MELD.value
    if marks & {"playtest", "acorn", "silver"} or entry.get("set_type") == "funny":
        return Oddity.PLAYTEST.value
    return (
        Oddity.UNIVERSE.value if marks & {"universesbeyond", "triangle"} or entry["set"] in _ELSEWHERE else ""
    )


def card_id(entry: Object) -> str:
    return _uuid(entry.get("oracle_id") or faces(entry)[0]["oracle_id"])


def card_row(oracle_id: str, entry: Object) -> Row:
    sides = faces(entry)
    front = sides[0]
    name = _joined(sides, "name") or entry["name"]
    type_line = _joined(sides, "type_line") or entry.get("type_line", "")
    line = typelines.printed(type_line)
    cost = entry.get("mana_cost") or front.get("mana_cost") or ""
    text = _text(sides, "name", "oracle_text")
    made = entry.get("produced_mana") or typed.mana_made(text, line.subtypes)
    colours = entry.get("colors", front.get("colors"))
    return (
        oracle_id,
        name,
        _folded(name),
        cost,
        min(max(int(float(entry.get("cmc", front.get("cmc")) or 0)), 0), 1_000_000),
        costs.colours(cost) if colours is None else _colours(tuple(colours)),
        typelines.in_french(type_line),
        "|".join(line.types),
        "|".join(line.subtypes),
        line.is_basic,
        text,
        "|".join(entry.get("keywords") or ()),
        "".join(letter for letter in "WUBRGC" if letter in made) if made else "",
        str(front.get("power") or ""),
        str(front.get("toughness") or ""),
        is_reversible(entry),
    )


def french_merit(entry: Object) -> str:
    """Sorts a card's French printings: those with a name, then with a text, then the latest."""
    front = faces(entry)[0]
    named = bool(front.get("printed_name") or entry.get("printed_name")) * (1 if is_reversible(entry) else 2)
    return f"{named:d}{bool(front.get('printed_text')):d}{entry.get('released_at')}"


def french_row(oracle_id: str, entry: Object, merit: str) -> Row:
    sides = faces(entry)
    name = _french_name(entry)
    type_line = _joined(sides, "printed_type_line").replace(": - ", ": ")
    text = _RUN_ON.sub("\n", _text(sides, "printed_name", "printed_text"))
    return oracle_id, merit, name or None, _folded(name) or None, type_line or None, text or None


def names(entry: Object, in_french: bool) -> list[str]:
    """The whole name and each face's, as written."""
    whole = _french_name(entry) if in_french else entry["name"]
    found = [whole, *whole.split(" // ")] if " // " in whole else [whole]
    if not in_french and (alias := entry.get("flavor_name") or entry.get("printed_name")):
        found += [alias] if language(entry) == ENGLISH else []
    return found


def name_row(oracle_id: str, name: str, in_french: bool) -> Row:
    return oracle_id, _folded(name)[:_LONGEST_NAME], in_french


def printing_row(oracle_id: str, entry: Object) -> Row:
    front = entry if "type_line" in entry else faces(entry)[0]
    line = typelines.printed(front.get("type_line", ""))
    code = entry["set"].lower()
    return (
        oracle_id,
        language(entry),
        _uuid(entry["id"]),
        code,
        str(entry.get("set_name") or code.upper()),
        str(entry["collector_number"]),
        _date(entry.get("released_at")),
        Rarity.BASIC.value if line.is_basic else _RARITIES.get(entry.get("rarity", "common"), "rare"),
        _price(entry.get("prices")),
        _picture(entry),
        planes.canonical(line.tail) if CardType.PLANE in line.types else planes.of_set(code),
        bool(entry.get("promo")) or entry.get("set_type", "core") not in _ORDINARY_SETS,
        oddity(entry),
    )


@functools.lru_cache(maxsize=64)
def _colours(letters: tuple[str, ...]) -> str:
    return colour_string(letters)


def _uuid(text: str) -> str:
    if not _UUID.fullmatch(text):
        raise ValueError(text)
    return text


def _date(text: str | None) -> date | None:
    return date.fromisoformat(text) if text else None


def _joined(sides: list[Object], key: str) -> str:
    return " // ".join([side[key] for side in sides if side.get(key)])


def _french_name(entry: Object) -> str:
    # Some files repeat the whole name on each face.
    parts = (_joined(faces(entry), "printed_name") or entry.get("printed_name") or "").split("//")
    return " // ".join(dict.fromkeys(part.strip() for part in parts))


def _text(sides: list[Object], name: str, text: str) -> str:
    """The front's text, then each other face's under its name."""
    front: str = sides[0].get(text) or ""
    backs = [f"{side.get(name) or side['name']}\n{side[text]}" for side in sides[1:] if side.get(text)]
    return "\n\n".join([front, *backs]).strip()


def _price(prices: Object | None) -> int | None:
    euros = prices and (prices.get("eur") or prices.get("eur_foil"))
    return round(float(euros) * 100) if euros and _PRICE.fullmatch(str(euros)) else None


def _picture(entry: Object) -> str | None:
    addresses = entry.get("image_uris") or faces(entry)[0].get("image_uris")
    if not addresses or entry.get("image_status") in ("placeholder", "missing"):
        return None
    address: str = addresses.get("normal", "")
    return address if address.startswith(_PICTURES) else None
