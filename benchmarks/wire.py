"""The real server on loopback, and an HTTP client light enough not to be what is measured."""

import asyncio
import gzip
import os
import socket
import subprocess
import sys
import time
import uuid
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from urllib.parse import urlencode

import psutil

HOST = "127.0.0.1"
CSRF = "c" * 32


@dataclass(frozen=True)
class Server:
    port: int
    process: psutil.Process

    def job_megabytes(self) -> float:
        """Of the largest of its other processes."""
        sizes = [0]
        for child in self.process.children(recursive=True):
            with suppress(psutil.Error):
                sizes.append(child.memory_info().rss)
        return max(sizes) / 1e6

    def megabytes(self) -> float:
        """Resident memory of the launcher and its workers, PostgreSQL aside."""
        return (
            sum(one.memory_info().rss for one in [self.process, *self.process.children(recursive=True)]) / 1e6
        )


@contextmanager
def serving(workers: int = 1) -> Iterator[Server]:
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "arpenteur_site", "--host", HOST, "--port", str(port), "--no-browser"]
    environment = {**os.environ, "DJANGO_SETTINGS_MODULE": "benchmarks.settings"}
    process = subprocess.Popen(
        [*command, "--workers", str(workers)], env=environment, stdout=subprocess.DEVNULL
    )
    try:
        while process.poll() is None:
            try:
                asyncio.run(Connection(port, "").request("/healthz", close=True))
                break
            except OSError:
                time.sleep(0.2)
        else:
            raise RuntimeError("The server did not start.")
        yield Server(port, psutil.Process(process.pid))
    finally:
        process.terminate()
        process.wait()


@dataclass(frozen=True)
class Response:
    headers: dict[str, str]
    body: bytes  # As sent, so usually compressed.

    @property
    def text(self) -> str:
        zipped = self.headers.get("content-encoding") == "gzip"
        return (gzip.decompress(self.body) if zipped else self.body).decode()


async def _body(reader: asyncio.StreamReader, headers: dict[str, str]) -> bytes:
    if "content-length" in headers:
        return await reader.readexactly(int(headers["content-length"]))
    body = b""
    while size := int(await reader.readuntil(b"\r\n"), 16):
        body += (await reader.readexactly(size + 2))[:-2]
    await reader.readexactly(2)
    return body


class Connection:
    """One kept-alive connection. Any other status than the one expected raises."""

    def __init__(self, port: int, session: str, status: int = 200) -> None:
        self._port, self._session, self._status = port, session, status
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def request(
        self, path: str, data: dict[str, object] | None = None, *, close: bool = False, regions: str = ""
    ) -> Response:
        reader, headers = await self._send(path, data, regions)
        response = Response(headers, await _body(reader, headers))
        if close:
            self.close()
        return response

    async def signals(self, path: str) -> AsyncIterator[set[str]]:
        """The topics of each event. The first, empty, says that the stream is ready."""
        reader, _ = await self._send(path, None)
        while line := await reader.readline():
            if line.startswith(b"data:"):
                yield set(line[5:].decode().split())

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
            self._streams = None

    async def _send(
        self, path: str, data: dict[str, object] | None, regions: str = ""
    ) -> tuple[asyncio.StreamReader, dict[str, str]]:
        body = urlencode(data or {})
        lines = [
            f"{'GET' if data is None else 'POST'} {path} HTTP/1.1",
            f"Host: {HOST}",
            "Accept-Encoding: gzip",
            f"Cookie: sessionid={self._session}; csrftoken={CSRF}",
        ]
        if regions:
            lines.append(f"X-Live: {regions}")
        if data is not None:
            lines += [
                f"X-CSRFToken: {CSRF}",
                f"X-Gesture: {uuid.uuid4().hex}",
                f"Content-Length: {len(body)}",
            ]
            lines += ["Content-Type: application/x-www-form-urlencoded"]
        while True:
            reused = self._streams is not None
            reader, writer = self._streams = self._streams or await asyncio.open_connection(HOST, self._port)
            try:
                writer.write("\r\n".join([*lines, "", body]).encode())
                status, *fields = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
                break
            except (asyncio.IncompleteReadError, ConnectionError):
                # Like a browser, try once more when the server has closed an idle connection.
                self.close()
                if not reused:
                    raise
        if f" {self._status} " not in status:
            self.close()
            raise ConnectionError(f"{path}: {status}")
        return reader, {name.lower(): value.strip() for name, _, value in (f.partition(":") for f in fields)}
