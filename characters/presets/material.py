"""The ready-made characters, as shipped."""

import csv
import functools
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulebook import creation, french

_FOLDER = Path(__file__).parent
_IDENTITY = ("colours", "home_plane", "tribe", "art", "weapons")


@dataclass(frozen=True)
class Line:
    """Of a deck. Every card is in skill."""

    quantity: int
    name: str  # As `cards.shipped` reads it.
    plane: str
    loyalty: str
    characteristic: str


@dataclass(frozen=True)
class Preset:
    key: str  # Stored in `Character.preset`.
    name: str
    sex: str
    pitch: str
    identity: creation.Identity
    visited_planes: list[str]
    points: dict[str, int]
    skills: list[tuple[str, str]]  # Source and text.
    history: str
    mission: str
    lines: list[Line]


@functools.cache
def presets() -> dict[str, Preset]:
    party = tomllib.loads((_FOLDER / "party.toml").read_text(encoding="utf-8"))
    rows = csv.DictReader((_FOLDER / "decks.tsv").read_text(encoding="utf-8").splitlines(), delimiter="\t")
    lines: dict[str, list[Line]] = {key: [] for key in party}
    for row in rows:
        lines[row.pop("preset")].append(Line(int(row.pop("quantity")), **row))
    return {key: _preset(key, told, lines[key]) for key, told in party.items()}


def _preset(key: str, told: dict[str, Any], lines: list[Line]) -> Preset:
    who = creation.Identity(told["race"], told["class"], **{name: told.get(name, "") for name in _IDENTITY})
    usual = creation.propose(who)
    skills = [
        *((who.race, text) for text in told.get("inborn", ())),
        *((source, text) for source, text in usual.skills if source != who.race or "inborn" not in told),
        *((who.class_name, text) for text in told.get("skills", ())),
    ]
    return Preset(
        key=key,
        name=told["name"],
        sex=told["sex"],
        identity=who,
        visited_planes=told["visited_planes"],
        points=told.get("points", usual.points),
        skills=skills,
        lines=lines,
        **{name: french.typeset(told[name]) for name in ("pitch", "history", "mission")},
    )
