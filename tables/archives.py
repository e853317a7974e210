"""The envelope of every exported file: JSON, gzipped or not, with a format and a version."""

import base64
import gzip
import io
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import IO, Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header

from rulebook import french
from tables import form_errors, pictures, waiting
from tables.errors import Invalid, Refusal
from tables.models import Job

VERSIONS = {"arpenteur.scenario": 2, "arpenteur.campaign": 2, "arpenteur.character": 1}
MOST_BYTES = 200 * 1024 * 1024  # Once unzipped.
MOST_NESTING = 20
FORMATS = {
    "arpenteur.scenario": "un scénario",
    "arpenteur.campaign": "une campagne",
    "arpenteur.character": "un personnage",
}


class Unreadable(Refusal):
    pass


def damaged(detail: str) -> Unreadable:
    return Unreadable(f"Ce fichier est abîmé ({detail}). Rien n’a été importé.")


def foreign(kind: str) -> Unreadable:
    return Unreadable(f"Ce fichier n’est pas {FORMATS[kind]} d’Arpenteur, ou il est incomplet.")


def pack(kind: str, body: dict[str, Any]) -> bytes:
    return json.dumps(
        {"format": kind, "version": VERSIONS[kind], **body}, ensure_ascii=False, indent=1
    ).encode()


def attachment(name: str, suffix: str) -> dict[str, str]:
    filename = f"{french.fold(name).replace(' ', '-') or 'arpenteur'}{suffix}"
    return {
        "Content-Disposition": content_disposition_header(True, filename) or "",
        "Content-Type": "application/octet-stream",
    }


def download(kind: str, body: dict[str, Any], name: str) -> HttpResponse:
    return HttpResponse(pack(kind, body), headers=attachment(name, ".json"))


@contextmanager
def posted_file(request: HttpRequest) -> Iterator[IO[bytes]]:
    """The posted `file`. A refusal while reading it is shown beside that field."""
    try:
        upload = request.FILES.get("file")
        if not isinstance(upload, UploadedFile):
            raise Unreadable("Choisis d’abord un fichier.")
        waiting.long_work(Job.Kind.IMPORT, upload.name or "")
        yield upload
    except Refusal as refusal:
        raise Invalid({"file": [str(refusal)]}) from refusal


@contextmanager
def uploaded(request: HttpRequest, kind: str) -> Iterator[dict[str, Any]]:
    with posted_file(request) as upload:
        yield unpack(kind, upload.read(MOST_BYTES + 1))


def unpack(kind: str, data: bytes) -> dict[str, Any]:
    try:
        if data.startswith(b"\x1f\x8b"):
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise Unreadable("Ce fichier est trop gros : 200 Mo au plus, une fois décompressé.")
        body = json.loads(data, parse_float=number)
    except json.JSONDecodeError as error:
        if f'"{kind}"' not in error.doc:
            raise foreign(kind) from error
        raise damaged(f"JSON incorrect ou incomplet, ligne {error.lineno}, colonne {error.colno}") from error
    except (OSError, EOFError, zlib.error, ValueError, RecursionError) as error:
        raise foreign(kind) from error
    check_envelope(kind, body)
    check(body)
    return dict(body)


def check_envelope(kind: str, body: Any) -> None:
    found = body.get("format") if isinstance(body, dict) else None
    if not isinstance(found, str) or found not in FORMATS:
        raise foreign(kind)
    if found != kind:
        raise Unreadable(f"Ce fichier contient {FORMATS[found]}, pas {FORMATS[kind]}.")
    version = body.get("version")
    if not isinstance(version, int) or version < 1:
        raise damaged("« version » doit être un nombre entier")
    if version > VERSIONS[kind]:
        raise Unreadable(
            "Ce fichier vient d’une version plus récente d’Arpenteur : mets d’abord celle-ci à jour."
        )


def number(text: str | Decimal) -> int | float:
    """Some JSON tools write 300 as 300.0."""
    value = float(text)
    return int(value) if value.is_integer() else value


def check(value: object, depth: int = MOST_NESTING) -> None:
    if isinstance(value, str):
        # PostgreSQL stores neither a NUL nor half a surrogate pair.
        if "\0" in value or (not value.isascii() and value.encode(errors="ignore").decode() != value):
            raise damaged("caractère interdit")
    elif isinstance(value, list | dict):
        if not depth:
            raise damaged("trop de niveaux imbriqués")
        for inner in [*value, *value.values()] if isinstance(value, dict) else value:
            check(inner, depth - 1)


def records(body: dict[str, Any], key: str, most: int | None = None) -> list[dict[str, Any]]:
    found = body.get(key)
    if not isinstance(found, list) or not all(isinstance(record, dict) for record in found):
        raise damaged(f"« {key} » doit être une liste")
    if most and len(found) > most:
        raise Unreadable(f"Ce fichier est trop gros : « {key} » dépasse {french.count(most, 'élément')}.")
    return found


def encode_bytes(data: bytes | memoryview) -> str:
    return base64.b64encode(data).decode()


def checked(form: forms.Form, what: str) -> dict[str, Any]:
    for name, messages in form_errors.of(form).items():
        raise damaged(f"{what}, champ « {name} » : {messages[0]}".rstrip("."))
    return form.cleaned_data


def picture(text: object) -> bytes:
    try:
        return pictures.verified(base64.b64decode(str(text), validate=True))
    except (ValueError, forms.ValidationError) as error:
        raise damaged("image illisible") from error
