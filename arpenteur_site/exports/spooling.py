"""A campaign file read in constant memory: its rows wait on disk, one spool for each model."""

import codecs
import gzip
import json
import os
import pickle
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from decimal import Decimal
from typing import IO, Any

import ijson

from tables import archives
from tables.jobs import running

MOST_BYTES = 10 << 30  # Once unzipped: years of play weigh a hundredth of it.
_Events = Iterator[tuple[str, Any]]


class Spool:
    def __init__(self, file: IO[bytes]) -> None:
        self._file, self.count = file, 0

    def add(self, record: dict[str, Any]) -> None:
        pickle.dump(record, self._file)
        self.count += 1

    def __iter__(self) -> Iterator[dict[str, Any]]:
        self._file.seek(0)
        return (pickle.load(self._file) for _ in range(self.count))


@contextmanager
def opened(kind: str, upload: IO[bytes], labels: set[str]) -> Iterator[dict[str, Any]]:
    """The file's body, with a `Spool` for each list under "rows"."""
    body: dict[str, Any] = {}
    with ExitStack() as stack:
        try:
            events = ijson.basic_parse(_Text(upload))
            for key in _keys(events):
                if key == "rows":
                    body[key] = _spools(events, labels, stack)
                else:
                    body[key] = _value(events, *next(events))
                if {"format", "version"} <= body.keys():
                    archives.check_envelope(kind, body)
            next(events, None)
        except (ijson.JSONError, gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError) as error:
            if body.get("format") != kind:
                raise archives.foreign(kind) from error
            raise archives.damaged("JSON incorrect ou incomplet") from error
        archives.check_envelope(kind, body)
        archives.check({key: value for key, value in body.items() if key != "rows"})
        yield body


class _Text:
    """As UTF-8, from whichever encoding `json.loads` would take."""

    def __init__(self, upload: IO[bytes]) -> None:
        self._upload, self._size = upload, upload.seek(0, os.SEEK_END)
        upload.seek(0)
        is_zipped = upload.read(2) == b"\x1f\x8b"
        upload.seek(0)
        self._plain = gzip.GzipFile(fileobj=upload, mode="rb") if is_zipped else upload
        self._decoder = codecs.getincrementaldecoder(json.detect_encoding(self._plain.read(4)))()
        self._plain.seek(0)

    def read(self, size: int) -> bytes:
        if self._plain.tell() > MOST_BYTES:
            raise archives.Unreadable("Ce fichier est trop gros : 10 Go au plus, une fois décompressé.")
        running.progress("Lecture du fichier", self._upload.tell(), self._size)
        return self._decoder.decode(self._plain.read(size)).encode()


def _spools(events: _Events, labels: set[str], stack: ExitStack) -> dict[str, Spool]:
    spools = {}
    for label in _keys(events):
        if label not in labels:
            raise archives.damaged("il contient des données inconnues")
        spools[label] = spool = Spool(stack.enter_context(tempfile.TemporaryFile()))  # noqa: SIM115
        if next(events)[0] != "start_array":
            raise archives.damaged(f"« {label} » doit être une liste")
        while (event := next(events))[0] != "end_array":
            if not isinstance(record := _value(events, *event), dict):
                raise archives.damaged(f"« {label} » doit être une liste")
            archives.check(record)
            spool.add(record)
    return spools


def _keys(events: _Events) -> Iterator[str]:
    if next(events)[0] != "start_map":
        raise ValueError
    while (event := next(events))[0] == "map_key":
        yield event[1]


def _value(events: _Events, name: str, value: Any) -> Any:
    if name == "start_map":
        return {key: _value(events, *next(events)) for _, key in iter(events.__next__, ("end_map", None))}
    if name == "start_array":
        return [_value(events, *event) for event in iter(events.__next__, ("end_array", None))]
    return archives.number(value) if isinstance(value, Decimal) else value
