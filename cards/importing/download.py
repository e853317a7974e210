"""Fetches a bulk file from Scryfall, resuming where a connection was cut and waiting when asked to."""

import functools
from collections.abc import Callable
from pathlib import Path
from time import sleep
from typing import IO, TypeVar

import httpx
from django.conf import settings

from cards.importing.bulk import DISABLED
from cards.importing.progress import ImportFailure, Report, Step, percent

_HEADERS = {"User-Agent": "Arpenteur/1.0", "Accept": "application/json;q=0.9,*/*;q=0.8"}
_ATTEMPTS = 5  # In a row, without getting any further into the file.
_RATE_LIMIT_WAIT = 30
_LONGEST_WAIT = 300
_T = TypeVar("_T")


class _Interrupted(Exception):
    """Worth trying again."""


def fetch(kind: str, target: Path, report: Report) -> None:
    if not settings.CATALOGUE_URL:
        raise ImportFailure(DISABLED)
    try:
        with httpx.Client(headers=_HEADERS, timeout=30, follow_redirects=True) as client:
            address = _persist(functools.partial(_address, client, kind), report)
            with target.open("wb") as file:
                _persist(_Transfer(client, address, file, report).resume, report, file.tell)
    except OSError as error:
        raise ImportFailure(
            "Impossible d’enregistrer le téléchargement : le disque est-il plein ?"
        ) from error


def _persist(attempt: Callable[[], _T], report: Report, position: Callable[[], int] = int) -> _T:
    failures = furthest = 0
    while True:
        try:
            return attempt()
        except (httpx.InvalidURL, httpx.UnsupportedProtocol) as error:
            raise ImportFailure("L’adresse du catalogue n’est pas valide.") from error
        except (httpx.HTTPError, _Interrupted) as error:
            failures = 1 if position() > furthest else failures + 1
            furthest = max(furthest, position())
            answer = error.response if isinstance(error, httpx.HTTPStatusError) else None
            final = answer is not None and answer.status_code < 500 and answer.status_code != 429
            if final or failures >= _ATTEMPTS:
                raise ImportFailure(_reason(answer)) from error
            if answer is not None and answer.status_code == 429:
                report(Step.WAITING, None)
                asked = answer.headers.get("Retry-After", "")
                sleep(min(max(int(asked) if asked.isdecimal() else 0, _RATE_LIMIT_WAIT), _LONGEST_WAIT))
            else:
                sleep(failures)


def _reason(answer: httpx.Response | None) -> str:
    if answer is None:
        return "Scryfall est injoignable : vérifie la connexion à Internet, ou importe un fichier."
    return f"Scryfall refuse le téléchargement (erreur {answer.status_code}) : réessaie plus tard."


def _address(client: httpx.Client, kind: str) -> str:
    answer = client.get(settings.CATALOGUE_URL).raise_for_status()
    try:
        listed = next(item for item in answer.json()["data"] if item["type"] == kind)
        return str(listed.get("jsonl_download_uri") or listed["download_uri"])
    except (ValueError, LookupError, TypeError, StopIteration) as error:
        raise ImportFailure("La réponse de Scryfall est inattendue : importe plutôt un fichier.") from error


class _Transfer:
    def __init__(self, client: httpx.Client, address: str, file: IO[bytes], report: Report) -> None:
        self.client, self.address, self.file, self.report = client, address, file, report
        self.etag = ""

    def resume(self) -> None:
        headers = {"Accept-Encoding": "identity"}
        # If-Range makes the server start over if the file has changed meanwhile.
        if self.file.tell() and self.etag:
            headers |= {"Range": f"bytes={self.file.tell()}-", "If-Range": self.etag}
        with self.client.stream("GET", self.address, headers=headers) as answer:
            answer.raise_for_status()
            if answer.status_code != httpx.codes.PARTIAL_CONTENT:
                self.file.seek(0)
                self.file.truncate()
                self.etag = answer.headers.get("ETag", "")
            elif not answer.headers.get("Content-Range", "").startswith(f"bytes {self.file.tell()}-"):
                self.etag = ""
                raise _Interrupted
            length = int(answer.headers.get("Content-Length", 0))
            total = length and self.file.tell() + length
            for chunk in answer.iter_raw():
                self.file.write(chunk)
                self.report(Step.DOWNLOADING, percent(self.file.tell(), total))
