import pytest
from django.core.management import CommandError, call_command

from cards.importing import download, jobs
from cards.models import Card
from tables.errors import Refusal
from tables.jobs import running
from tables.models import Job
from tests.support.scryfall import bulk, entry, french, serving


@pytest.fixture
def scryfall(db, settings, monkeypatch):
    with serving(bulk([entry(), french()])) as server:
        server.waits = []
        settings.CATALOGUE_URL = f"{server.url}/bulk-data"
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(download, "sleep", server.waits.append)
        yield server


def imported():
    return list(Card.objects.filter(is_basic=False).values_list("name", flat=True))


def test_a_download_resumes_after_cuts_and_waits_out_a_429(scryfall, capsys):
    scryfall.incidents = [429, None, "cut", 429, *["cut"] * 6]
    call_command("import_cards")
    assert imported() == ["Éclaireur des dunes"]
    assert "6\xa0cartes (1\xa0nouvelle)" in capsys.readouterr().out
    assert scryfall.waits[:3] == [30, 1, 30]
    path, headers = scryfall.requests[4]
    assert (path, headers["Range"]) == ("/all_cards", f"bytes={len(scryfall.file) // 3}-")
    assert all(
        sent["User-Agent"].startswith("Arpenteur/") and sent["Accept"] for _, sent in scryfall.requests
    )


def test_a_file_replaced_meanwhile_starts_over(scryfall):
    scryfall.incidents, scryfall.next_file = [None, "cut", "changed"], bulk([entry("Newer")])
    call_command("import_cards")
    assert imported() == ["Newer"]


def test_prices_come_from_the_small_file_in_either_listing(scryfall):
    for item in scryfall.listing["data"]:
        item["download_uri"] = item.pop("jsonl_download_uri")
    call_command("import_cards", "--prices")
    assert scryfall.requests[-1][0] == "/default_cards"


@pytest.mark.parametrize(
    ("incidents", "reason"), [([429] * 5, "erreur 429"), ([None, 404], "erreur 404"), ([200], "inattendue")]
)
def test_failures_are_told(scryfall, incidents, reason):
    scryfall.incidents = list(incidents)
    with pytest.raises(CommandError, match=reason):
        call_command("import_cards")
    assert (imported(), len(scryfall.requests)) == ([], len(incidents))


@pytest.mark.django_db(transaction=True)
def test_one_import_at_a_time_and_a_dead_one_gives_way(scryfall):
    first = jobs.register("first")
    with pytest.raises(CommandError, match="déjà en cours"):
        call_command("import_cards")
    steps = []

    def watch(step, percent):
        steps.append(running.under_way(jobs.KIND).step)
        with pytest.raises(Refusal):
            jobs.register("second")

    running.carry_out(first, lambda: jobs.load(watch=watch))
    assert list(dict.fromkeys(steps)) == [
        "Téléchargement",
        "Lecture des cartes",
        "Rangement dans le catalogue",
    ]
    dead = Job.objects.create(kind=jobs.KIND, key=jobs.KIND, step="Lecture des cartes")
    assert running.under_way(jobs.KIND) is None
    jobs.register("third")
    dead.refresh_from_db()
    assert (dead.state, "interrompu" in dead.outcome) == ("failed", True)
