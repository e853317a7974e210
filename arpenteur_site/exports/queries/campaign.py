"""A whole campaign as a file, written as it is read, from one snapshot and under no lock."""

import gzip
import itertools
import re
from collections.abc import Iterable, Iterator
from typing import IO, Any

import orjson

from arpenteur_site.exports.queries import rows
from campaigns.models import Campaign
from cards import portable
from tables import archives, ownership
from tables.jobs import running
from tables.jobs.snapshot import snapshot
from tables.models import Picture

FORMAT = "arpenteur.campaign"
_ANY_ID = re.compile(rb"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def write(campaign: Campaign, file: IO[bytes]) -> None:
    with snapshot(), gzip.GzipFile("", "wb", 3, file) as zipped:
        zipped.writelines(_text(campaign))


def _text(campaign: Campaign) -> Iterator[bytes]:
    head = {"format": FORMAT, "version": archives.VERSIONS[FORMAT], "name": campaign.name}
    yield orjson.dumps(head)[:-1] + b',"rows":{'
    owned = {
        model: model._base_manager.filter(**{path: campaign.pk}) for model, path in ownership.paths().items()
    }
    counts = {model: count for model, found in owned.items() if (count := found.count())}
    done, total, ids = 0, sum(counts.values()), set[bytes]()
    for rank, model in enumerate(counts):
        yield b'%s"%s":[' % (b"," * bool(rank), model._meta.label_lower.encode())
        size = 1 if model is Picture else 2000
        for number, batch in enumerate(_batches(rows.dump(owned[model], size), size)):
            text = orjson.dumps(batch, default=archives.encode_bytes)[1:-1]
            if model is not Picture:
                ids.update(_ANY_ID.findall(text))  # The journal names printings too.
            yield b"," * bool(number) + text
            running.progress("Écriture du fichier", done := done + len(batch), total)
        yield b"]"
    yield b'},"cards":' + orjson.dumps(portable.dump(found.decode() for found in ids)) + b"}"


def _batches(records: Iterable[Any], size: int) -> Iterator[list[Any]]:
    remaining = iter(records)
    return iter(lambda: list(itertools.islice(remaining, size)), [])
