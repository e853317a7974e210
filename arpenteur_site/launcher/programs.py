"""Running PostgreSQL's programs on one cluster, under an unprivileged account when we are root."""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from arpenteur_site.launcher import folders
from arpenteur_site.launcher.errors import LaunchError

_LARGEST_LOG = 2_000_000


class Programs:
    def __init__(self, binaries: Path, home: Path, log: Path) -> None:
        self.binaries = binaries
        self.home = home
        self.log = log

    def hand_over(self, path: Path) -> None:
        """Give a file or a whole folder to the account that the programs run under."""
        if folders.is_root() and path.stat().st_uid != (account := _account())[0]:
            for item in (*path.rglob("*"), path):
                os.chown(item, *account, follow_symlinks=False)

    def run(self, program: str, cluster: str, *arguments: str) -> bool:
        """Run on a sub-folder of `home`. In an argument, `{home}` is `home` as the program sees it."""
        if self.log.exists() and self.log.stat().st_size > _LARGEST_LOG and os.name != "nt":
            self.log.replace(self.log.with_suffix(".old.log"))
        self.log.touch(mode=0o600)
        with ExitStack() as stack:
            home, options = self._access(stack)
            environment = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
            status = subprocess.call(
                [self.binaries / program, *(argument.replace("{home}", home) for argument in arguments)],
                # pg_ctl would pass `-D` through a shell, which some folder names do not survive.
                env={**environment, "PGDATA": f"{home}/{cluster}", "LC_ALL": "C"},
                cwd=self.home.anchor,
                stdin=subprocess.DEVNULL,
                stdout=stack.enter_context(self.log.open("ab")),
                stderr=subprocess.STDOUT,
                **options,
            )
        return status == 0

    def _access(self, stack: ExitStack) -> tuple[str, dict[str, Any]]:
        # Ctrl-C must reach the launcher alone, which stops the server before the database.
        if sys.platform == "win32":
            return str(self.home), {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
        options: dict[str, Any] = {"start_new_session": True}
        if not folders.is_root():
            return str(self.home), options
        user, group = _account()
        options.update(user=user, group=group, extra_groups=[])
        if folders.open_to_all(self.home.parent):
            return str(self.home), options
        if sys.platform != "linux":
            raise LaunchError(f"PostgreSQL ne peut pas entrer dans {self.home} : lance Arpenteur sans sudo.")
        # Root's private folders stay closed: PostgreSQL gets a descriptor of its own folder instead.
        descriptor = os.open(self.home, os.O_RDONLY)
        stack.callback(os.close, descriptor)
        return f"/proc/self/fd/{descriptor}", {**options, "pass_fds": [descriptor]}


def _account() -> tuple[int, int]:
    import pwd  # Absent from Windows.

    try:
        account = pwd.getpwnam("postgres")
    except KeyError:
        account = pwd.getpwnam("nobody")
    return account.pw_uid, account.pw_gid
