"""Long work and busy tables, through the real server."""

import errno
import gzip
import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import psutil
import psycopg
import pytest
from django.db import connection, transaction
from django.urls import reverse

from arpenteur_site.demo.actions.build import build
from arpenteur_site.launcher import installation
from arpenteur_site.launcher.errors import LaunchError
from campaigns.models import Campaign
from characters.actions import life
from tables import disk
from tables.jobs import running
from tables.journal import Actor, writing
from tables.journal.acting import lock
from tables.models import Job, User
from tests.support.cast import Cast
from tests.support.characters import make_character
from tests.support.play import fresh

CSRF = "c" * 32


@pytest.fixture
def ask(transactional_db, server):
    def ask(person, path, key="", follow=False, **body):
        headers = {"Cookie": f"sessionid={sessions[person]}; csrftoken={CSRF}", "X-CSRFToken": CSRF}
        headers |= {name: value for name, value in (("X-Gesture", key), ("X-Follow", "1" * follow)) if value}
        return client.request("POST" if body else "GET", path, headers=headers, **body)

    class Sessions(dict):
        def __missing__(self, person):
            return self.setdefault(person, person.client.session.session_key)

    sessions = Sessions()
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        yield ask


@contextmanager
def held_up(kind):
    """While a job of this kind runs here, the server's wait for their turn."""
    job, _ = running.register(kind, key="held")
    with ThreadPoolExecutor(1) as thread:
        gate = []

        def hold():
            running.carry_out(job, lambda: (gate.append("in"), until(lambda: "out" in gate), "")[-1])
            connection.close()

        thread.submit(hold)
        until(lambda: gate)
        try:
            yield
        finally:
            gate.append("out")


def until(found):
    for _ in range(1200):
        if result := found():
            return result
        time.sleep(0.05)
    raise AssertionError("it never happened")


def export(cast):
    return reverse("export_campaign", args=[cast.campaign.pk])


def test_an_export_is_made_apart_and_under_no_lock(ask):
    cast = Cast()
    ask(cast.mj, "/")
    with transaction.atomic():
        lock(cast.campaign.pk)
        response = ask(cast.mj, export(cast))
    assert "campagne-les-marches-grises.json.gz" in response.headers["Content-Disposition"]
    assert json.loads(gzip.decompress(response.content))["name"] == cast.campaign.name
    assert Job.objects.get().state == "done"


def test_a_result_waits_for_whoever_asked_and_for_nobody_else(ask):
    cast = Cast()
    page = ask(cast.mj, f"{export(cast)}?suivre").headers["Location"]
    until(lambda: "Télécharger" in ask(cast.mj, page).text)
    assert page in ask(cast.mj, "/").text
    assert [ask(cast.owner, page + end).status_code for end in ("", "reponse/")] == [404, 404]
    assert gzip.decompress(ask(cast.mj, f"{page}reponse/").content)
    assert page not in ask(cast.mj, "/").text


def test_a_resent_gesture_joins_its_job_and_a_refusal_comes_beside_its_field(ask):
    cast = Cast()
    file = {"file": ("c.json.gz", cast.mj.get(export(cast)).content)}
    with held_up(Job.Kind.IMPORT):
        first, again = (ask(cast.mj, reverse("import_campaign"), "k", True, files=file) for _ in range(2))
        assert (first.status_code, first.json()["job"]) == (202, again.json()["job"])
    until(lambda: ask(cast.mj, first.json()["job"]).status_code == 200)
    copy = Campaign.objects.exclude(pk=cast.campaign.pk).get(mj=cast.mj.user)
    assert str(copy.pk) in ask(cast.mj, first.json()["job"]).json()["go"]
    refused = ask(cast.mj, reverse("import_campaign"), "other", files={"file": ("c.json", b"4 Choc")})
    assert (refused.status_code, "pas une campagne" in refused.json()["errors"]["file"][0]) == (422, True)


@pytest.mark.slow
def test_a_long_campaign_is_deleted_apart(ask):
    cast = Cast()
    campaign = build(cast.mj.user)
    for number in range(300):
        life.change_life(
            Actor(campaign.table.seats.get(is_mj=True)),
            character=campaign.characters.first(),
            delta=number % 2 * 2 - 1,
        )
    answer = ask(
        cast.mj, reverse("campaigns:delete", args=[campaign.pk]), "k", data={"confirmation": campaign.name}
    )
    assert (answer.json(), "messages" in answer.cookies) == ({"go": "/"}, True)
    assert (Job.objects.get().kind, Campaign.objects.filter(pk=campaign.pk).exists()) == ("deletion", False)


def test_a_job_that_dies_says_so(ask, server):
    cast = Cast()
    with held_up(Job.Kind.EXPORT):
        page = ask(cast.mj, f"{export(cast)}?suivre").headers["Location"]
        until(lambda: "En attente" in ask(cast.mj, page).text)
        for child in psutil.Process(server.process.pid).children():
            if "spawn_main" in " ".join(child.cmdline()):
                child.kill()
        until(lambda: "interrompu" in ask(cast.mj, page).text)
    assert ask(cast.mj, export(cast)).status_code == 200


def test_a_busy_table_takes_no_thread_and_each_tap_then_counts_once(ask):
    busy, other = Cast(), Cast()
    heroes = {cast: make_character(cast, cast.owner) for cast in (busy, other)}

    def tap(cast, key):
        return ask(cast.owner, reverse("characters:life", args=[heroes[cast].pk]), key, data={"delta": -1})

    tap(busy, "first"), tap(other, "first")
    with ThreadPoolExecutor(8) as phones:
        with transaction.atomic():
            lock(busy.campaign.pk)
            waiting = [phones.submit(tap, busy, f"k{number // 2}") for number in range(8)]
            assert [tap(other, f"o{number}").status_code for number in range(12)] == [200] * 12
            assert not any(each.done() for each in waiting)
        assert [each.result().status_code for each in waiting] == [200] * 8
    assert fresh(heroes[busy]).life == 10


@pytest.mark.slow
def test_the_wait_for_a_table_ends(ask):
    cast = Cast()
    hero = make_character(cast, cast.owner)
    assert ask(cast.owner, "/").status_code == 200
    with transaction.atomic():
        lock(cast.campaign.pk)
        answer = ask(cast.owner, reverse("characters:life", args=[hero.pk]), "k", data={"delta": -1})
    assert answer.headers["X-Busy"] == str(cast.campaign.pk)
    assert "occupe cette table" in answer.json()["refusal"]


@pytest.mark.parametrize("cause", [OSError(errno.ENOSPC, "full"), psycopg.errors.DiskFull()])
def test_a_full_disk_is_named_in_play_and_in_the_health_check(cast, monkeypatch, cause):
    def fail(*_, **__):
        with connection.wrap_database_errors:
            raise cause

    hero = make_character(cast, cast.owner)
    monkeypatch.setattr(disk, "_refused_at", disk._refused_at)
    monkeypatch.setattr(writing, "append", fail)
    cast.owner.client.raise_request_exception = False
    assert cast.owner.get("/healthz").status_code == 200
    answer = cast.owner.post(reverse("characters:life", args=[hero.pk]), {"delta": -1})
    assert (answer.status_code, "disque du serveur est plein" in answer.json()["refusal"]) == (507, True)
    assert cast.owner.get("/healthz").status_code == 503


def test_the_administrator_alone_is_warned_before_the_disk_fills(cast, monkeypatch):
    monkeypatch.setattr(disk, "_free", lambda: 200 << 20)
    assert "Il ne reste que" not in cast.mj.read("/")
    User.objects.filter(pk=cast.mj.user.pk).update(is_admin=True)
    assert "Il ne reste que 200" in cast.mj.read("/")


def test_a_database_that_a_newer_release_migrated_is_refused(db):
    installation.migrate()
    connection.cursor().execute(
        "INSERT INTO django_migrations VALUES (DEFAULT, 'tables', '9999_later', now())"
    )
    with pytest.raises(LaunchError, match="plus récente"):
        installation.migrate()
