"""The notebook's first page."""

from typing import Any

from django.db.models import F

from campaigns.access import Viewer
from scenarios.prep import access as prep
from scenarios.prep.models import Item, Scenario
from world import access
from world.models import WorldEntry
from world.queries import entries

LATEST = 12


def of_player(viewer: Viewer) -> dict[str, Any]:
    found = entries.labels(access.known(viewer.seat))
    items = prep.known_items(viewer.seat).order_by("-scenario__started_at", "-is_main", "position")
    shown: list[Any] = list(
        items.values(
            "pk", "kind", "title", "done", "entry", story=F("scenario__title"), state=F("scenario__state")
        )
    )
    quests = [item for item in shown if item["kind"] == Item.Kind.QUEST]
    for quest in quests:
        is_over = quest["state"] == Scenario.State.FINISHED
        quest["outcome"] = "Accomplie" if quest["done"] else "Inachevée" if is_over else "En cours"
    return {
        "people": [one for one in found if one.kind == WorldEntry.Kind.NPC],
        "places": entries.nested([one for one in found if one.kind == WorldEntry.Kind.PLACE]),
        "factions": [one for one in found if one.kind == WorldEntry.Kind.FACTION],
        "quests": quests,
        "handouts": [item for item in shown if item["kind"] == Item.Kind.HANDOUT],
        "scenes": [
            item
            for item in shown
            if item["kind"] not in (Item.Kind.QUEST, Item.Kind.HANDOUT) and not _is_entry(item)
        ],
    }


def _is_entry(item: dict[str, Any]) -> bool:
    return item["kind"] in WorldEntry.Kind.values and bool(item["entry"])


def of_mj(viewer: Viewer) -> dict[str, Any]:
    return {
        "latest": entries.labels(access.known(viewer.seat).order_by("-created_at")[:LATEST]),
        "discarded": WorldEntry.everything.filter(campaign=viewer.campaign, retired=True).values(
            "pk", "name"
        ),
    }
