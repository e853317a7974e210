"""deploy/Caddyfile as it is, on loopback, with an authority of its own that only the test trusts."""

import base64
import hashlib
import os
import ssl
import subprocess
from contextlib import suppress

import httpx
import pytest
from django.conf import settings

from tests.support.launcher import eventually
from tests.support.programs import program
from tests.support.server import ROOT, database_url, free_port

_AROUND = """{{
	admin off
	local_certs
	skip_install_trust
	default_bind 127.0.0.1
	http_port {http_port}
	log {{
		level FATAL
	}}
}}
import "{root}/deploy/Caddyfile"
"""


class Caddy:
    """In front of an `Installation`, which it gives its address."""

    def __init__(self, folder, site):
        self.folder, self.site = folder, site
        self.http_port = free_port()
        self.url = site.environment["ARPENTEUR_URL"] = f"https://127.0.0.1:{free_port()}"
        self.authority = folder / "caddy/pki/authorities/local"
        folder.mkdir()
        (folder / "Caddyfile").write_text(_AROUND.format(http_port=self.http_port, root=ROOT))

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        environment = {
            **dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(self.folder)),
            "PATH": os.environ["PATH"],
            "ARPENTEUR_URL": self.url,
            "ARPENTEUR_UPSTREAM": f"127.0.0.1:{self.site.port}",
        }
        self.process = subprocess.Popen([program("caddy"), "run"], cwd=self.folder, env=environment)
        eventually(self._answers)
        return self

    def _answers(self):
        assert self.process.poll() is None, "Caddy exited"
        with suppress(httpx.HTTPError, OSError):
            return httpx.get(f"{self.url}/healthz", verify=self.trust(), trust_env=False)

    def stop(self):
        self.process.kill()
        self.process.wait()

    def trust(self):
        return ssl.create_default_context(cafile=self.authority / "root.crt")

    def chromium_trust(self):
        """The argument with which Chromium trusts this authority, and so accepts a service worker."""
        command = [
            program("openssl"),
            "x509",
            "-pubkey",
            "-noout",
            "-in",
            self.authority / "intermediate.crt",
        ]
        key = base64.b64decode("".join(subprocess.check_output(command, text=True).splitlines()[1:-1]))
        return (
            f"--ignore-certificate-errors-spki-list={base64.b64encode(hashlib.sha256(key).digest()).decode()}"
        )


@pytest.fixture
def caddy(transactional_db, install, tmp_path):
    """In front of the real command, on the test database."""
    site = install(DATABASE_URL=database_url(), ARPENTEUR_SECRET_KEY=settings.SECRET_KEY)
    with Caddy(tmp_path / "caddy", site) as caddy:
        site.start()
        yield caddy
        site.close()
