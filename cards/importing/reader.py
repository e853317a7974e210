"""The objects of a bulk file, one at a time: JSON Lines or an array, gzipped or not."""

import codecs
import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from typing import IO, Any, cast

import orjson

from cards.importing.progress import ImportFailure
from rulebook import french

# A card object weighs about 5 kB. This bound is what keeps memory flat on any file.
LONGEST_OBJECT = 1 << 20
_CHUNK = 1 << 18
_BLANK = " \t\n"
_BETWEEN = re.compile(r"[\s,]*")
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
    except (ValueError, RecursionError) as error:
        if isinstance(error, UnicodeDecodeError) and error.reason.startswith("invalid"):
            raise ImportFailure(_NOT_TEXT) from error
        cut = f"{_CUT} après {french.count(count, 'fiche')} : télécharge-le de nouveau."
        raise ImportFailure(cut if count else NOT_A_CATALOGUE) from error


def _peek(file: IO[bytes]) -> bytes:
    start = file.read(2)
    file.seek(0)
    return start


def _values(file: IO[bytes]) -> Iterator[Any]:
    if _peek(file) == b"\x1f\x8b":
        file = cast(IO[bytes], gzip.GzipFile(fileobj=file, mode="rb"))
    wide = _peek(file) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    text = io.TextIOWrapper(file, encoding="utf-16" if wide else "utf-8-sig")
    try:
        while (first := text.read(1)) and first in _BLANK:
            pass
        yield from _array(text) if first == "[" else _lines(text, first)
    finally:
        if not text.closed:
            text.detach()  # The file is the caller's to close.


def _lines(text: IO[str], first: str) -> Iterator[Any]:
    line = first + text.readline(LONGEST_OBJECT)
    while line:
        if line.strip(_BLANK):
            yield orjson.loads(line)
        line = text.readline(LONGEST_OBJECT)


def _array(text: IO[str]) -> Iterator[Any]:
    decode = json.JSONDecoder().raw_decode
    buffer, position = "", 0
    while True:
        if gap := _BETWEEN.match(buffer, position):
            position = gap.end()
        if buffer.startswith("]", position):
            break
        try:
            value, position = decode(buffer, position)
        except ValueError:
            more = text.read(_CHUNK)
            if not more or len(buffer) - position > LONGEST_OBJECT:
                raise
            buffer, position = buffer[position:] + more, 0
        else:
            yield value
    # Reading to the very end is also what checks a gzip's checksum.
    rest = buffer[position + 1 :] + text.read(_CHUNK)
    while rest:
        if rest.strip(_BLANK):
            raise ValueError("text after the array")
        rest = text.read(_CHUNK)
