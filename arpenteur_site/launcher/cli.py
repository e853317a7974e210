"""The entry points: `arpenteur` (which `run.py` hands over to) and `manage.py`."""

import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line, get_commands
from django.db import Error

from arpenteur_site.launcher import folders, installation, options, testing
from arpenteur_site.launcher.errors import NO_ROOM, LaunchError
from tables import disk

_HELP = {"help", "version", "--help", "-h", "--version"}
_OFFLINE = {"check", "makemigrations", "collectstatic", "diffsettings", "findstatic"}
# These look at the schema or the data as they are. Any other command gets an up-to-date database.
_UNMIGRATED = {"migrate", "showmigrations", "sqlmigrate", "dbshell", "backup", "restore"}


def main() -> None:
    with _terminal():
        arguments = sys.argv[1:]
        if not arguments or (arguments[0].startswith("-") and arguments[0] != "--version"):
            from arpenteur_site.launcher import server  # Commands start sooner without it.

            server.serve(**vars(options.parse(arguments)))
        else:
            _command(arguments, migrate=True)


def manage() -> None:
    with _terminal():
        _command(sys.argv[1:] or ["help"], migrate=False)


def _command(arguments: list[str], *, migrate: bool) -> None:
    name = arguments[0]
    if name == "test":
        sys.exit(testing.run(arguments[1:]))
    if name in _HELP or {"--help", "-h"} & set(arguments):
        execute_from_command_line(["arpenteur", *arguments])
        return
    is_bench = name == "bench"
    with (
        installation.thrown_away(durable=True) if is_bench else nullcontext(),
        installation.opened(needs_database=name not in _OFFLINE),
    ):
        if name not in get_commands():
            raise LaunchError(f"La commande « {name} » n’existe pas : --help en donne la liste.")
        if is_bench or (migrate and name not in _OFFLINE | _UNMIGRATED):
            installation.migrate()
        # With this option Django raises a refusal, where it would print it behind "CommandError:".
        execute_from_command_line(["arpenteur", name, "--traceback", *arguments[1:]])


@contextmanager
def _terminal() -> Iterator[None]:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "arpenteur_site.settings")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # A service manager's stop and a closed terminal unwind like Ctrl-C, so that PostgreSQL stops too.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    try:
        yield
    except (LaunchError, CommandError, ImproperlyConfigured) as error:
        sys.exit(str(error))
    except PermissionError as error:
        sys.exit(f"Ton compte n’a pas accès à {error.filename}.")
    except (OSError, Error) as error:
        if not disk.is_full_error(error):
            raise
        sys.exit(NO_ROOM.format(folders.data_dir()))
    except KeyboardInterrupt:
        sys.exit(130)
