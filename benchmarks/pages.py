"""Single requests, against the floor and against ten times the data."""

import asyncio
import statistics
import time
import uuid
from dataclasses import dataclass
from itertools import cycle
from urllib.parse import urlencode

from django.conf import settings
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from benchmarks.data import Sitting
from benchmarks.figure import Figure, ratio
from benchmarks.urls import FLOOR
from benchmarks.wire import Connection, Server

ROUNDS = 150
WARM_UP = 10
FLOOR_TARGETS = {"sheet": 4, "shop": 4, "life": 4, "purchase": 4, "play_screen": 6}
GROWTH_TARGET = 2
SEARCH_TARGET = 10
# A word in every journal line, a name, a word of many texts, a card, a typo.
SEARCHES = ("ysolde", "corbeaux", "fanal", "carte 42", "corbaeux")


@dataclass(frozen=True)
class Call:
    session: str
    path: str
    posts: tuple[dict[str, object] | None, ...] = (None,)  # Sent in turn.


def calls(sitting: Sitting) -> dict[str, Call]:
    hero, player, campaign = sitting.characters[0].pk, sitting.players[0], sitting.campaign.pk
    return {
        "sheet": Call(player, reverse("characters:sheet", args=[hero])),
        "shop": Call(player, reverse("shops:shop", args=[sitting.shop.pk])),
        "life": Call(player, reverse("characters:life", args=[hero]), ({"delta": -1}, {"delta": 1})),
        # Another character buys, so that the sheet measured keeps its number of cards.
        "purchase": Call(
            sitting.players[1], reverse("shops:buy", args=[sitting.shop.stock.all()[0].pk]), ({},)
        ),
        "play_screen": Call(sitting.mj, reverse("play:screen", args=[campaign])),
        "cards": Call(player, reverse("characters:cards", args=[hero])),
        "journal": Call(player, reverse("campaigns:journal", args=[campaign])),
        "box": Call(sitting.mj, reverse("shops:box")),
    }


async def medians(server: Server, wanted: dict[str, Call], rounds: int = ROUNDS) -> dict[str, float]:
    """Calls take turns, so that a slow moment of the machine falls on all of them alike."""
    clients = {
        name: (Connection(server.port, call.session), cycle(call.posts)) for name, call in wanted.items()
    }
    times: dict[str, list[float]] = {name: [] for name in wanted}
    for _ in range(WARM_UP + rounds):
        for name, (client, posts) in clients.items():
            start = time.perf_counter()
            await client.request(wanted[name].path, next(posts))
            times[name].append(time.perf_counter() - start)
    for client, _ in clients.values():
        client.close()
    return {name: statistics.median(taken[WARM_UP:]) for name, taken in times.items()}


def queries(call: Call) -> int:
    client = Client(headers={"Host": "127.0.0.1"})
    client.cookies[settings.SESSION_COOKIE_NAME] = call.session
    for data in call.posts:
        with CaptureQueriesContext(connection) as captured:
            response = (
                client.get(call.path)
                if data is None
                else client.post(call.path, data, headers={"X-Gesture": uuid.uuid4().hex})
            )
        if response.status_code != 200:
            raise RuntimeError(f"{call.path}: {response.status_code}")
    return len(captured)


def figures(server: Server, usual: Sitting, tenfold: Sitting) -> list[Figure]:
    small, large = calls(usual), calls(tenfold)
    wanted = {
        "floor": Call(usual.players[0], FLOOR),
        **small,
        **{f"{name}_x10": call for name, call in large.items()},
    }
    search = reverse("search", args=[tenfold.campaign.pk])
    searches = {
        f"{role} {text}": Call(session, f"{search}?{urlencode({'q': text})}")
        for role, session in (("MJ", tenfold.mj), ("joueur", tenfold.players[0]))
        for text in SEARCHES
    }
    sought = asyncio.run(medians(server, {"floor": wanted["floor"], **searches}, rounds=15))
    empty = sought.pop("floor")
    slowest = ", ".join(f"{name} {seconds / empty:.1f}" for name, seconds in sought.items())
    taken = asyncio.run(medians(server, wanted))
    counts = {name: (queries(small[name]), queries(large[name])) for name in small}
    extra = sum(abs(many - few) for few, many in counts.values())
    return [
        *(
            ratio(f"{name}_over_floor", taken[name], taken["floor"], target)
            for name, target in FLOOR_TARGETS.items()
        ),
        *(ratio(f"{name}_tenfold", taken[f"{name}_x10"], taken[name], GROWTH_TARGET) for name in small),
        Figure(
            "campaign_search_over_floor",
            round(statistics.median(sought.values()) / empty, 2),
            SEARCH_TARGET,
            slowest,
        ),
        Figure(
            "tenfold_extra_queries", extra, 0, ", ".join(f"{name} {a}/{b}" for name, (a, b) in counts.items())
        ),
    ]
