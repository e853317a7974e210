"""The demo's own cards and story."""

import csv
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.db import transaction
from django.db.models import ProtectedError

from campaigns.models import Campaign
from cards import shipped
from cards.models import Card, Printing
from tables.models import User

_FOLDER = Path(__file__).parent

Cards = dict[str, Printing]


def story() -> dict[str, Any]:
    return tomllib.loads((_FOLDER / "story.toml").read_text(encoding="utf-8"))


def world() -> list[dict[str, Any]]:
    return list(tomllib.loads((_FOLDER / "world.toml").read_text(encoding="utf-8"))["entries"])


def cards(owner: User) -> Cards:
    """Typed in for this MJ, unless an earlier demo left them."""
    return {row["name"]: _type_in(owner, row) for row in _rows()}


def on_campaign_deleted(instance: Campaign, **_: object) -> None:
    """Made-up cards leave with the last campaign that holds them, or real shops would be offered them."""
    ids = [shipped.typed_id(instance.mj_id, row["name"]) for row in _rows()]

    def forget() -> None:
        for card in Card.objects.filter(printings__in=ids):
            with suppress(ProtectedError):
                card.delete()

    transaction.on_commit(forget, robust=True)


def _rows() -> list[dict[str, str]]:
    lines = (_FOLDER / "cards.tsv").read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader(lines, delimiter="\t"))


def _type_in(owner: User, row: dict[str, str]) -> Printing:
    power, _, toughness = row["body"].partition("/")
    return shipped.type_in(
        owner,
        row["name"],
        mana_cost=row["cost"],
        type_line=row["type"],
        text=row["text"] or "",
        power=power,
        toughness=toughness,
        rarity=row["rarity"],
        price=int(row["price"]),
        plane=row["plane"],
    )
