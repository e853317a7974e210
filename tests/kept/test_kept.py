"""Every value that an earlier release stored arrives in this one."""

import gzip
import json
from collections import Counter
from pathlib import Path
from zipfile import ZipFile

import psycopg
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from arpenteur_site.backups import archive, schema
from arpenteur_site.launcher.cluster import Cluster
from campaigns.models import Campaign
from tables.journal import audit
from tests.kept import files
from tests.support.world import UUID

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/backup.zip"))
pytestmark = pytest.mark.parametrize("release", RELEASES or [None], ids=lambda folder: folder.name)


def facts(value, path=""):
    """Each plain value with the keys that lead to it. Ids are masked, since an import replaces them."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from facts(inner, f"{path}/{UUID.sub('id', key)}")
    elif isinstance(value, list):
        for inner in value:
            yield from facts(inner, path)
    elif not path.endswith(("/version", "tables.seat/user")):
        yield path, UUID.sub("id", str(value))


def contents(data):
    body = json.loads(gzip.decompress(data) if data[:2] == b"\x1f\x8b" else data)
    # Two cards alike in everything but their ids arrive as one.
    body["cards"] = list({UUID.sub("id", str(card)): card for card in body["cards"]}.values())
    return Counter(facts(body))


def lost(stored, exported_again):
    before, after = contents(stored), contents(exported_again)
    assert before.total() > 500
    return before - after


def upload(person, url, path):
    response = person.post(url, {"file": SimpleUploadedFile(path.name, path.read_bytes())})
    assert response.status_code == 200, response.json()
    assert audit.differences() == []


@pytest.mark.parametrize("name", ["demo.json.gz", "campaign.json.gz"])
def test_a_campaign(cast, release, name):
    upload(cast.mj, reverse("import_campaign"), release / name)
    campaign = Campaign.objects.exclude(pk=cast.campaign.pk).get(mj=cast.mj.user)
    again = cast.mj.get(reverse("export_campaign", args=[campaign.pk])).content
    assert lost((release / name).read_bytes(), again) == {}
    assert files.main_pages(campaign, cast.mj) > 5


def test_a_scenario(cast, release):
    upload(cast.mj, reverse("prep:import", args=[cast.campaign.pk]), release / "scenario.json")
    again = cast.mj.get(reverse("prep:export", args=[cast.campaign.scenarios.get().pk])).content
    assert lost((release / "scenario.json").read_bytes(), again) == {}


def test_a_character(cast, release):
    stored = (release / "character.json").read_bytes()
    Campaign.objects.filter(pk=cast.campaign.pk).update(name=json.loads(stored)["campaign"])
    upload(cast.mj, reverse("import_character", args=[cast.campaign.pk]), release / "character.json")
    again = cast.mj.get(reverse("export_character", args=[cast.campaign.characters.get().pk])).content
    assert lost(stored, again) == {}
    assert files.main_pages(cast.campaign, cast.mj) > 5


def test_the_database(install, release):
    site = install()
    site.run("restore", release / "backup.zip")
    cluster = Cluster(site.folder)
    with ZipFile(release / "backup.zip") as zipped, cluster.running():
        with psycopg.connect(cluster.url(), options="-c timezone=UTC") as connection:
            for table in json.loads(zipped.read(archive.MANIFEST))["tables"]:
                if not table["rows"]:  # It may have been dropped since.
                    continue
                statement = schema.copy_out(table["name"], table["columns"], "true")
                with connection.cursor().copy(statement) as copy:
                    held = set(b"".join(copy).splitlines())
                assert set(zipped.read(archive.member(table["name"])).splitlines()) <= held, table["name"]
        assert "aucun écart" in site.run("check_journal")
        assert len(site.call(files.every_campaign)) > 1
