"""What long work costs, and what other people feel meanwhile, on a campaign played for years."""

import asyncio
import io
import statistics
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property
from itertools import cycle
from typing import Any

import httpx
from django.db import connection
from django.db.models import Count
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from PIL import Image

from benchmarks import data, years
from benchmarks.data import Builder, Sitting
from benchmarks.figure import Figure, p95, ratio
from benchmarks.urls import FLOOR
from benchmarks.wire import CSRF, HOST, Connection, Server
from campaigns.models import Campaign
from scenarios.combat.actions import start
from tables.journal import Actor
from tables.journal.undo import undo
from tables.models import User

TAPS, PAUSE = 60, 0.03
TAP_TARGET, FIGHT_TARGET, GROWTH_TARGET, UNDO_TARGET = 3, 15, 2, 100
JOB_TARGET_MB, WEB_TARGET_MB = 300, 50
LINEAR_TARGET = 1.25  # Time for each entry, over the same at a fifth of the size.
LIST_LINES = 50_000


@dataclass
class Felt:
    taps: list[float] = field(default_factory=list)
    seconds: float = 0
    job_megabytes: float = 0
    web_megabytes: float = 0


class Waits:
    def __init__(self, server: Server, builder: Builder) -> None:
        self.server, self.years, self.other = server, years.Years(builder), builder.sitting(cards=150)
        self.own, self.file = self.years.sitting, b""
        self._undos: dict[str, str] = {}  # A query in this process would hold up the taps that it times.
        User.objects.filter(pk=self.own.campaign.mj_id).update(is_admin=True)

    def figures(self, scenarios: int) -> Iterator[Figure]:
        work: Callable[[], object]
        self.years.play(max(1, scenarios // 5))
        data.analyse()
        early = [
            self._during(work, self.other, 0).seconds / self.years.played
            for work in (self._export, self._import)
        ]
        self.years.play(scenarios)
        data.analyse()
        idle = p95(self._during(lambda: time.sleep(1), self.other, 200).taps)
        for name, work, before in (("export", self._export, early[0]), ("import", self._import, early[1])):
            felt = self._during(work, self.other)
            yield ratio(f"tap_during_{name}", p95(felt.taps), idle, TAP_TARGET)
            detail = f"{felt.seconds:.1f} s, fichier de {len(self.file) / 1e6:.0f} Mo"
            yield Figure(f"{name}_linear", round(felt.seconds / scenarios / before, 2), LINEAR_TARGET, detail)
            yield Figure(f"{name}_memory_mb", round(felt.job_megabytes), JOB_TARGET_MB)
        for name, work, sitting in (
            ("own_tap_during_export", self._export, self.own),
            ("own_tap_during_backup", lambda: self._send(reverse("make_backup")), self.own),
            ("tap_during_deletion", self._delete_copy, self.other),
            ("tap_during_undo", self._refused_undo, self.other),
            ("tap_during_fight_start", lambda: self._fight(self.own), self.other),
            ("tap_during_long_list", self._long_list, self.other),
        ):
            felt = self._during(work, sitting, 0 if work == self._delete_copy else TAPS)
            figure = ratio(name, p95(felt.taps), idle, TAP_TARGET)
            yield Figure(name, figure.value, TAP_TARGET, f"{figure.detail}, pendant {felt.seconds:.1f} s")
        yield from self._single_requests()
        yield self._portraits()

    def _during(self, work: Callable[[], object], sitting: Sitting, least: int = TAPS) -> Felt:
        """Tap on PV while `work` runs, again and again until there are `least` taps."""
        felt, before = Felt(), self.server.process.memory_info().rss

        def timed() -> None:
            began = time.perf_counter()
            work()
            felt.seconds = time.perf_counter() - began
            connection.close()

        async def run() -> None:
            client, deltas = Connection(self.server.port, sitting.players[-1]), cycle((-1, 1))
            path = reverse("characters:life", args=[sitting.characters[-1].pk])
            while not felt.taps or len(felt.taps) < least:
                working = asyncio.create_task(asyncio.to_thread(timed))
                while not working.done():
                    began = time.perf_counter()
                    await client.request(path, {"delta": next(deltas)})
                    felt.taps.append(time.perf_counter() - began)
                    if len(felt.taps) % 4 == 0:
                        felt.job_megabytes = max(felt.job_megabytes, self.server.job_megabytes())
                        grown = (self.server.process.memory_info().rss - before) / 1e6
                        felt.web_megabytes = max(felt.web_megabytes, grown)
                    await asyncio.sleep(PAUSE)
                await working
            client.close()

        asyncio.run(run())
        return felt

    def _send(
        self, path: str, *, method: str = "POST", status: int = 200, session: str = "", **body: Any
    ) -> httpx.Response:
        response = self._client.request(
            method,
            path,
            headers={
                "Cookie": f"sessionid={session or self.own.mj}; csrftoken={CSRF}",
                "X-CSRFToken": CSRF,
                "X-Gesture": uuid.uuid4().hex,
            },
            **body,
        )
        if response.status_code != status:
            raise RuntimeError(f"{path}: {response.status_code} {response.text[:300]}")
        return response

    @cached_property
    def _client(self) -> httpx.Client:
        return httpx.Client(base_url=f"http://{HOST}:{self.server.port}", trust_env=False, timeout=None)

    def _export(self) -> None:
        self.file = self._send(reverse("export_campaign", args=[self.own.campaign.pk]), method="GET").content

    def _import(self) -> None:
        self._send(reverse("import_campaign"), files={"file": ("campagne.json.gz", io.BytesIO(self.file))})

    def _delete_copy(self) -> None:
        copies = Campaign.objects.filter(mj=self.own.campaign.mj_id).annotate(size=Count("table__entries"))
        copy = copies.exclude(pk=self.own.campaign.pk).latest("size")
        self._send(reverse("campaigns:delete", args=[copy.pk]), data={"confirmation": copy.name})

    def _long_list(self) -> None:
        text = "".join(f"{1 + number % 4} Carte {number % 600}\n" for number in range(LIST_LINES))
        self._send(reverse("cards:intake_read"), files={"file": ("liste.txt", text.encode())})

    def _refused_undo(self, kind: str = start.START) -> float:
        """Of the first entry of that kind, on which fifty scenarios rest."""
        if kind not in self._undos:
            entry = self.own.campaign.table.entries.filter(kind=kind).earliest("number")
            self._undos[kind] = reverse("tables:undo", args=[entry.pk])
        return self._send(self._undos[kind], status=409).elapsed.total_seconds()

    def _fight(self, sitting: Sitting) -> float:
        """Four fighters start, and the MJ takes it back."""
        posted = {
            "kind": "ordinary",
            "enemy_life": 20,
            "characters": [str(one.pk) for one in sitting.characters[:4]],
        }
        answer = self._send(
            reverse("combat:new", args=[sitting.campaign.pk]), session=sitting.mj, data=posted
        )
        entry = sitting.campaign.table.entries.latest("number")
        self._send(reverse("tables:undo", args=[entry.pk]), session=sitting.mj)
        return answer.elapsed.total_seconds()

    def _single_requests(self) -> Iterator[Figure]:
        def floor() -> float:
            return self._send(FLOOR, method="GET").elapsed.total_seconds()

        rounds = [
            (floor(), self._fight(self.other), self._fight(self.own), self._refused_undo()) for _ in range(30)
        ]
        empty, usual, tenfold, refused = map(statistics.median, zip(*rounds, strict=True))
        yield ratio("fight_start_over_floor", usual, empty, FIGHT_TARGET)
        yield ratio("fight_start_tenfold", tenfold, usual, GROWTH_TARGET)
        few, many = _fight_queries(self.other), _fight_queries(self.own)
        yield Figure("fight_start_extra_queries", abs(many - few), 0, f"{few}/{many}")
        yield ratio("refused_undo_over_floor", refused, empty, UNDO_TARGET)
        tap = statistics.median(self._refused_undo("characters.life") for _ in range(10))
        yield ratio("refused_tap_undo_over_floor", tap, empty, UNDO_TARGET)

    def _portraits(self) -> Figure:
        """PNG, which is decoded whole as HEIC is: the HEIC library here only reads."""
        Image.linear_gradient("L").resize((8000, 6000)).convert("RGB").save(file := io.BytesIO(), "PNG")

        def portrait(number: int) -> None:
            path = reverse("characters:portrait", args=[self.other.characters[number].pk])
            self._send(path, session=self.other.mj, files={"portrait": ("photo.png", file.getvalue())})

        with ThreadPoolExecutor(4) as phones:
            felt = self._during(lambda: list(phones.map(portrait, range(4))), self.own, 0)
        detail = f"{felt.seconds:.1f} s, {felt.job_megabytes:.0f} Mo à part"
        return Figure("four_portraits_web_mb", round(felt.web_megabytes), WEB_TARGET_MB, detail)


def _fight_queries(sitting: Sitting) -> int:
    lead = Actor(sitting.campaign.table.seats.get(is_mj=True))
    campaign = Campaign.objects.get(pk=sitting.campaign.pk)
    with CaptureQueriesContext(connection) as captured:
        entry = start.improvise(lead, campaign=campaign, characters=list(campaign.characters.all()[:4]))
    assert entry
    undo(lead, entry=entry)
    return len(captured)
