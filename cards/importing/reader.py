"""The objects of a bulk file, one at a time: JSON Lines or an array, gzipped or not."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import IO, Any, cast

import ijson
import orjson

from cards.importing.progress import ImportFailure
from rulebook import french

# A card object weighs about 5 kB. This bound is what keeps memory flat on any file.
LONGEST_OBJECT = 1 << 20
_CHUNK = 1 << 18
NOT_A_CATALOGUE = "Ce fichier n’est pas un catalogue Scryfall (JSON Lines ou tableau JSON, gzippé ou non)."
_NOT_TEXT = "Ce fichier n’est pas du texte UTF-8 : choisis le fichier de Scryfall tel quel."
_CUT = "Le fichier est tronqué ou abîmé"


def objects(file: IO[bytes]) -> Iterator[dict[str, Any]]:
    """Raises ImportFailure where the file stops making sense. The file must be seekable."""
    count = 0
    try:
        for found in _values(file):
            if not isinstance(found, dict) or found.get("object", "card") != "card":
                raise ImportFailure(NOT_A_CATALOGUE)
            count += 1
            yield found
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise ImportFailure(f"{_CUT} : télécharge-le de nouveau.") from error
    except (ValueError, ijson.JSONError) as error:
        if isinstance(error, UnicodeDecodeError) and error.reason.startswith("invalid"):
            raise ImportFailure(_NOT_TEXT) from error
        cut = f"{_CUT} après {french.count(count, 'fiche')} : télécharge-le de nouveau."
        raise ImportFailure(cut if count else NOT_A_CATALOGUE) from error


def _peek(file: IO[bytes]) -> bytes:
    start = file.read(4)
    file.seek(0)
    return start


def _values(file: IO[bytes]) -> Iterator[Any]:
    if _peek(file).startswith(b"\x1f\x8b"):
        file = cast(IO[bytes], gzip.GzipFile(fileobj=file, mode="rb"))
    text = io.TextIOWrapper(file, encoding=json.detect_encoding(_peek(file)))
    try:
        lines = (line for line in iter(partial(text.readline, LONGEST_OBJECT), "") if line.strip(" \t\n"))
        first = next(lines, "[]")
        if first.lstrip().startswith("["):
            yield from _array(chain([first], iter(partial(text.read, _CHUNK), "")))
        else:
            yield from map(orjson.loads, chain([first], lines))
    finally:
        if not text.closed:
            text.detach()  # The file is the caller's to close.


def _array(chunks: Iterator[str]) -> Iterator[Any]:
    found, pending = ijson.sendable_list(), 0
    parser = ijson.items_coro(found, "item", use_float=True)
    for chunk in chunks:
        try:
            parser.send(chunk.encode())
        finally:
            yield from found
        if (pending := 0 if found else pending + len(chunk)) > LONGEST_OBJECT:
            raise ValueError("endless object")
        found.clear()
    parser.close()
