"""Gives Django a database and a secret key, through the environment that child processes inherit too."""

import os
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path

import dj_database_url
import django
import psycopg
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from arpenteur_site.launcher import binaries, folders
from arpenteur_site.launcher.cluster import Cluster
from arpenteur_site.launcher.errors import LaunchError

_KEPT_WHEN_THROWN_AWAY = ("ARPENTEUR_CHROMIUM", "ARPENTEUR_POSTGRES_BIN")


@contextmanager
def opened(*, needs_database: bool = True) -> Iterator[Cluster | None]:
    """The user's own data. Yields the private cluster, unless `DATABASE_URL` names another server."""
    is_private = not os.environ.get("DATABASE_URL")
    with Cluster(folders.data_dir()).running() if is_private else nullcontext() as cluster:
        if cluster:
            os.environ["DATABASE_URL"] = cluster.url()
        elif needs_database:
            _reach_database()
        if not os.environ.get("ARPENTEUR_SECRET_KEY"):
            os.environ["ARPENTEUR_SECRET_KEY"] = folders.secret(folders.data_dir() / folders.SECRET_KEY)
        django.setup()
        try:
            yield cluster
        finally:
            disconnect()


@contextmanager
def thrown_away(*, durable: bool) -> Iterator[None]:
    """A temporary data folder and cluster, whatever the user's own settings say."""
    folder = Path(tempfile.gettempdir()).resolve() / f"arpenteur-{secrets.token_hex(8)}"
    with ExitStack() as stack:
        stack.callback(shutil.rmtree, folders.private(folder), ignore_errors=True)
        cluster = stack.enter_context(Cluster(folder, durable=durable).running())
        for name in list(os.environ):
            if name.startswith("ARPENTEUR_") and name not in _KEPT_WHEN_THROWN_AWAY:
                del os.environ[name]
        # Otherwise each job and server that starts would compile the project again.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.update(
            ARPENTEUR_DATA_DIR=str(folder),
            ARPENTEUR_POSTGRES_BIN=str(cluster.programs.binaries),
            DATABASE_URL=cluster.url(),
        )
        yield


def migrate() -> None:
    executor = MigrationExecutor(connection)
    if executor.loader.applied_migrations.keys() - executor.loader.graph.nodes.keys():
        raise LaunchError(
            "Ces données ont servi à une version plus récente d’Arpenteur, et celle-ci les abîmerait. "
            "Mets Arpenteur à jour, ou restaure la sauvegarde faite avant la mise à jour."
        )
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


def disconnect() -> None:
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]


def _reach_database() -> None:
    try:
        found = dj_database_url.config()
    except ValueError:
        found = {}
    if found.get("ENGINE") != "django.db.backends.postgresql" or not found.get("NAME"):
        raise LaunchError("DATABASE_URL doit avoir la forme postgresql://utilisateur:secret@hôte:5432/base.")
    names = {"dbname": "NAME", "user": "USER", "password": "PASSWORD", "host": "HOST", "port": "PORT"}
    parameters = {name: value for name, key in names.items() if (value := found.get(key))}
    try:
        with psycopg.connect(**{"connect_timeout": 5, **parameters, **found.get("OPTIONS", {})}) as reached:
            major = reached.info.server_version // 10_000
    except psycopg.Error as error:
        reason = str(error).splitlines()[0].rpartition("failed: ")[2]
        raise LaunchError(f"La base de données de DATABASE_URL est injoignable ({reason}).") from error
    if major < binaries.OLDEST:
        raise LaunchError(
            f"DATABASE_URL mène à PostgreSQL {major}, et il faut au moins le {binaries.OLDEST}."
        )
