import gzip
import io
import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.importing import reader
from cards.importing.progress import ImportFailure
from tests.support.scryfall import entry, french, lines

ENTRIES = [entry(), french()]
ARRAY = json.dumps(ENTRIES, indent=2, ensure_ascii=False)


def read(data):
    return list(reader.objects(io.BytesIO(data)))


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "text", [ARRAY, f"\n {ARRAY}\n\n", "\n" + lines(ENTRIES).decode() + " \n"], ids="abc"
)
def test_every_form_reads_the_same(pack, encoding, line_end, text):
    assert read(pack(text.replace("\n", line_end).encode(encoding))) == ENTRIES


@given(st.lists(st.dictionaries(st.just("name"), st.text('é"]}[,\\\n '))), st.integers(1, 20))
def test_an_array_reads_the_same_wherever_its_chunks_end(entries, chunk):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reader, "_CHUNK", chunk)
        assert read(json.dumps(entries).encode()) == entries


@pytest.mark.parametrize("whole", [gzip.compress(lines(ENTRIES)), ARRAY.encode()], ids=["gzip", "array"])
def test_a_cut_is_noticed_wherever_it_falls(whole):
    for length in range(1, len(whole)):
        with pytest.raises(ImportFailure):
            read(whole[:length])


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"4 Choc\n", "pas un catalogue"),
        (b"[1, 2]", "pas un catalogue"),
        (b'{"object": "ruling"}', "pas un catalogue"),
        (b"[" * 5000, "pas un catalogue"),
        (b"\x89PNG\r\n", "UTF-8"),
        (lines(ENTRIES)[:-9], "tronqué ou abîmé après 1\xa0fiche"),
        (ARRAY.encode() + b"[]", "abîmé"),
    ],
    ids=range(7),
)
def test_a_wrong_file_says_why(data, reason):
    with pytest.raises(ImportFailure, match=reason):
        read(data)


@pytest.mark.parametrize("start", [b'{"name": "', b'[{"name": "'])
def test_an_endless_object_is_refused_without_being_held(start):
    data = gzip.compress(start + b"a" * 30 * reader.LONGEST_OBJECT, 1)
    tracemalloc.start()
    with pytest.raises(ImportFailure):
        read(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 25 * reader.LONGEST_OBJECT
