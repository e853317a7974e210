"""The demo's own cards and story."""

import csv
import tomllib
from pathlib import Path
from typing import Any

from cards import typed
from cards.models import Printing
from tables.models import User

_FOLDER = Path(__file__).parent

Cards = dict[str, Printing]


def story() -> dict[str, Any]:
    return tomllib.loads((_FOLDER / "story.toml").read_text(encoding="utf-8"))


def cards(owner: User) -> Cards:
    """Typed in for this MJ, unless an earlier demo left them."""
    known = {one.card.name: one for one in Printing.objects.filter(card__owner=owner).select_related("card")}
    lines = (_FOLDER / "cards.tsv").read_text(encoding="utf-8").splitlines()
    return {
        row["name"]: known.get(row["name"]) or _type_in(owner, row)
        for row in csv.DictReader(lines, delimiter="\t")
    }


def _type_in(owner: User, row: dict[str, str]) -> Printing:
    power, _, toughness = row["body"].partition("/")
    return typed.create(
        owner,
        name=row["name"],
        mana_cost=row["cost"],
        type_line=row["type"],
        text=row["text"] or "",
        power=power,
        toughness=toughness,
        rarity=row["rarity"],
        price=int(row["price"]),
        plane=row["plane"],
    )
