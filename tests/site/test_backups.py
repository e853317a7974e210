"""Backups on the test database. Whole restores, from the command line, are in test_restoring.py."""

import io
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path
from zipfile import ZipFile

import pytest
from asgiref.sync import async_to_sync
from django.apps import apps
from django.core.management import call_command
from django.urls import reverse
from django.utils import timezone

from arpenteur_site.backups import archive, restoring, rotation, saving, schema
from arpenteur_site.backups.archive import BackupError
from arpenteur_site.backups.rotation import Kind
from tests.support.cast import Person, make_user


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("ARPENTEUR_DATA_DIR", str(tmp_path))


@pytest.fixture
def backup(cast, tmp_path):
    saving.save(tmp_path / "copie.zip")
    return tmp_path / "copie.zip"


def plant(kind, age):
    rotation.folder().mkdir(exist_ok=True)
    path = rotation.folder() / f"{kind}-{timezone.now() - age:%Y-%m-%d-%H%M%S}.zip"
    path.touch()
    return path


def rewritten(path, edit):
    with ZipFile(path) as zipped:
        members = {name: zipped.read(name) for name in zipped.namelist()}
    manifest = json.loads(members[archive.MANIFEST])
    edit(manifest, members)
    with ZipFile(output := io.BytesIO(), "w") as zipped:
        for name, content in {**members, archive.MANIFEST: json.dumps(manifest)}.items():
            zipped.writestr(name, content)
    return output.getvalue()


def flipped(path):
    with ZipFile(path) as zipped:
        member = zipped.getinfo("tables/tables_user.tsv")
    content = bytearray(path.read_bytes())
    content[member.header_offset + 100] ^= 1
    return content


def test_a_backup_holds_the_table_of_every_model(backup):
    with archive.opened(backup) as (_, manifest):
        rows = {table.name: table.rows for table in manifest.tables}
    assert {model._meta.db_table for model in apps.get_models(include_auto_created=True)} <= set(rows)
    assert rows["tables_user"] == 4


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda path: b"", "abîmé"),
        (lambda path: path.read_bytes()[:-200], "abîmé"),
        (flipped, "abîmé"),
        (lambda path: rewritten(path, lambda _, members: members.pop("tables/tables_seat.tsv")), "abîmé"),
        (lambda path: rewritten(path, lambda manifest, _: manifest.update(tables=3)), "abîmé"),
        (lambda path: rewritten(path, lambda manifest, _: manifest.update(version=2)), "plus récente"),
        (
            lambda path: rewritten(path, lambda m, _: m["migrations"].append(["shops", "0999"])),
            "plus récente",
        ),
    ],
    ids=["empty", "truncated", "one bit", "lost table", "bad manifest", "newer format", "newer schema"],
)
def test_a_damaged_backup_is_refused_before_anything_changes(backup, monkeypatch, damage, reason):
    monkeypatch.setattr(restoring, "restore", lambda *_: pytest.fail("the restore began"))
    backup.write_bytes(damage(backup))
    with pytest.raises(BackupError, match=reason):
        call_command("restore", backup, "--yes")
    assert rotation.backups() == []


def test_a_backup_that_was_unzipped_opens_once_zipped_again(backup, tmp_path):
    shutil.unpack_archive(backup, tmp_path / "sauvegarde")
    with pytest.raises(BackupError, match="compresse-le"):
        call_command("restore", tmp_path / "sauvegarde")
    again = Path(shutil.make_archive(tmp_path / "encore", "zip", tmp_path, "sauvegarde"))
    users = archive.member("tables_user")
    with archive.opened(backup) as (first, manifest), archive.opened(again) as (second, same):
        assert (same, (second / users).read_bytes()) == (manifest, (first / users).read_bytes())


def test_backup_overwrites_nothing_but_an_archive(db, tmp_path):
    (tmp_path / "notes.txt").write_text("Mes notes")
    with pytest.raises(BackupError, match="existe déjà"):
        call_command("backup", tmp_path / "notes.txt")
    with pytest.raises(BackupError, match="Impossible d’écrire"):
        call_command("backup", tmp_path / "absent" / "copie.zip")


def test_a_failed_backup_leaves_the_older_ones_and_no_draft(cast, monkeypatch):
    older = [plant(Kind.MANUAL, timedelta(days=days)) for days in range(1, 8)]

    def disk_full(table):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(schema, "sequences", disk_full)
    with pytest.raises(BackupError, match="de la place"):
        rotation.add(Kind.MANUAL)
    assert set(rotation.folder().iterdir()) == set(older)


def test_rotation_keeps_the_newest_of_each_kind_and_other_peoples_files(cast):
    daily = [plant(Kind.DAILY, timedelta(days=days)) for days in range(1, 20)]
    others = [plant(Kind.MIGRATION, timedelta(days=400)), plant("la-mienne", timedelta(days=400))]
    abandoned = rotation.folder() / f"tmp{saving.DRAFT_SUFFIX}"
    abandoned.touch()
    os.utime(abandoned, (0, 0))
    newest = rotation.add(Kind.DAILY)
    assert set(rotation.folder().iterdir()) == {newest, *daily[:13], *others}


@pytest.mark.parametrize(("hours", "expected"), [(23, 1), (25, 2), (-48, 2)])
def test_the_daily_backup_is_made_once_the_last_is_a_day_old(cast, hours, expected):
    plant(Kind.DAILY, timedelta(hours=hours))
    rotation.add_daily()
    assert len(rotation.backups()) == expected


def test_only_the_administrator_reaches_the_backups(cast):
    admin = Person(make_user("Gardienne", is_admin=True))
    assert admin.post(reverse("make_backup")).status_code == 200
    [made] = rotation.backups()
    download = reverse("download_backup")
    response = admin.get(download, {"fichier": made.path.name})

    async def read():
        return b"".join([block async for block in response.streaming_content])

    # In a thread of its own: after a browser test, Playwright's event loop runs in this one.
    with ThreadPoolExecutor() as threads:
        assert threads.submit(async_to_sync(read)).result() == made.path.read_bytes()
    assert admin.get(download, {"fichier": "../secret-key"}).status_code == 404
    for person, read_status, write_status in [(cast.mj, 404, 404), (cast.anonymous, 302, 401)]:
        assert person.get(reverse("backups")).status_code == read_status
        assert person.get(download, {"fichier": made.path.name}).status_code == read_status
        assert person.post(reverse("make_backup")).status_code == write_status
