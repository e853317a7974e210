"""`backup` and `restore` from the command line, between real installations."""

import json
from zipfile import ZipFile

import pytest

from tests.support.market import Visitor, add_picture, open_market

pytestmark = pytest.mark.slow


def assert_equal(tables, expected):
    assert sorted(tables) == sorted(expected)
    for name, rows in expected.items():
        assert tables[name] == rows, name


def test_a_restore_of_the_demo_equals_its_original_table_by_table(install):
    original = install()
    original.run("demo")
    market = original.call(open_market, 2)
    picture = original.call(add_picture, market["players"][0]["character"])
    original.start()
    original.run("backup", "ma copie.zip")
    assert "arrête-le" in original.refusal("restore", "ma copie.zip", "--yes")
    expected = original.tables()
    assert len(expected["characters_character"]) > 2 and expected["tables_picture"]
    original.interrupt()

    copy = install("autre machine")
    assert "est restaurée" in copy.run("restore", "ma copie.zip")
    # A backup leaves out finished jobs, such as the daily backup that the start made.
    assert_equal(copy.tables(), {**expected, "tables_job": []})

    copy.start()
    with Visitor(copy.url, market["players"][0]["session"]) as player:
        assert player.get(picture).content == bytes(range(256))
        assert player.gesture(market["buy"]).status_code == 200
    assert "aucun écart" in copy.run("check_journal")


def test_existing_data_is_replaced_only_on_confirmation_and_can_be_had_back(install, tmp_path):
    site = install()
    site.call(open_market, 1)
    site.run("backup", "hier.zip")
    yesterday = site.tables()
    site.call(open_market, 1)
    today = site.tables()

    for answer in ("", "non\n"):
        assert "Rien n’a été modifié" in site.refusal("restore", "hier.zip", answer=answer)
    # Sound as a ZIP, but its seats point to nobody: only the database can tell, at the very end.
    with ZipFile(tmp_path / "hier.zip") as source, ZipFile(tmp_path / "bancale.zip", "w") as unsound:
        manifest = json.loads(source.read("manifest.json"))
        next(table for table in manifest["tables"] if table["name"] == "tables_user")["rows"] = 0
        replaced = {"manifest.json": json.dumps(manifest), "tables/tables_user.tsv": ""}
        for name in source.namelist():
            unsound.writestr(name, replaced.get(name, source.read(name)))
    assert "rien n’a été modifié" in site.refusal("restore", "bancale.zip", "--yes")
    assert_equal(site.tables(), today)

    site.run("restore", "hier.zip", answer="oui\n")
    assert_equal(site.tables(), yesterday)
    site.run("restore", max(site.folder.glob("backups/avant-restauration-*.zip")), "--yes")
    assert_equal(site.tables(), today)


def test_a_migration_is_preceded_by_a_backup_that_restores_into_the_newer_schema(install):
    site = install()
    site.call(open_market, 1)
    assert not list(site.folder.glob("backups/*"))
    site.run("migrate", "sessions", "zero")
    for earlier in site.folder.glob("backups/*"):
        earlier.unlink()
    site.run("check_journal")
    [backup] = site.folder.glob("backups/avant-mise-a-jour-*.zip")
    with ZipFile(backup) as zipped:
        assert "tables/django_session.tsv" not in zipped.namelist()

    copy = install("autre machine")
    copy.run("restore", backup)
    tables = copy.tables()
    assert tables["django_session"] == []
    assert tables["tables_change"] == site.tables()["tables_change"] != []
