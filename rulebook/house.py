"""House rules (règles maison): the settings a campaign may change, with the game's defaults."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Self


@dataclass(frozen=True)
class HouseRules:
    start_life: int = 15
    start_hand: int = 6
    start_gold: int = 500
    start_xp: int = 0
    start_seniority: int = 0
    deck_floor: int = 20
    # Prices in PO of cards that have no known price.
    estimate_basic: int = 5
    estimate_common: int = 10
    estimate_uncommon: int = 25
    estimate_rare: int = 100
    estimate_mythic: int = 300
    # An impossible test needs three successes on D20 instead of the sum of 3 D20.
    three_successes: bool = False
    criticals: bool = True
    upkeep: int = 20
    # Each item bought with the Barda upgrade raises the cost of the next.
    barda_cost_rises: bool = True
    # Harvest and occupations share the gap instead of each having all of it.
    shared_gap: bool = False
    # The party sees each other's PO, cards, decks, knowledge, history, contacts and locked abilities.
    open_sheets: bool = False

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        return cls(**{field.name: stored[field.name] for field in fields(cls) if field.name in stored})


DEFAULT = HouseRules()
