"""Free text, saved field by field as it is typed, outside the journal.

Each save names the version that it was based on. If someone else wrote meanwhile, nothing is
overwritten: the writer gets the other text and a merge of the two, and chooses.
"""

import hashlib
import re
from collections.abc import Collection, Iterable
from uuid import UUID

from diff_match_patch import diff_match_patch
from django.db import models, transaction
from django.http import Http404, HttpRequest, JsonResponse

from rulebook import french
from tables.audience import Audience
from tables.errors import Invalid
from tables.journal.values import field_of
from tables.live import signals

LONGEST = 50_000
_WORD = re.compile(r"\w+|\W")


def version(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def merge(base: str, theirs: str, mine: str) -> str:
    """Both writers' changes to the text that they started from. Where they meet, both new wordings stay."""
    words = _WORD.findall(base)
    (their_cuts, their_additions), (my_cuts, my_additions) = (
        _changes(words, text) for text in (theirs, mine)
    )
    cuts = set[int]()
    for runs, own, other in (
        (their_cuts, their_additions, my_additions),
        (my_cuts, my_additions, their_additions),
    ):
        for run in runs:
            if not any(place in other for place in run[1:]):
                cuts.update(run)
            elif run.stop in own:  # The other wrote inside what this one replaced, which therefore stays.
                own[run.stop] = _joint(words[run[-1]], own[run.stop]) + own[run.stop]
    return "".join(
        _both(their_additions.get(place, ""), my_additions.get(place, "")) + ("" if place in cuts else word)
        for place, word in enumerate([*words, ""])
    )


def _both(first: str, second: str) -> str:
    short, long = sorted((first, second), key=len)
    if not short or re.search(rf"{_edge(short[0])}{re.escape(short)}{_edge(short[-1])}", long):
        return long
    return first + _joint(first, second) + second


def _edge(letter: str) -> str:
    return r"\b" if letter.isalnum() else ""


def _joint(first: str, second: str) -> str:
    if first[-1].isspace() or second[0].isspace():
        return ""
    return "\n\n" if first[-1] in ".!?…" else " / "


def _changes(words: list[str], text: str) -> tuple[list[range], dict[int, str]]:
    """The runs of words that are gone, and what was added before each place."""
    letters: dict[str, str] = {}  # The library compares letters, so each word stands as one.
    before, after = (
        "".join(letters.setdefault(word, chr(0x10000 + len(letters))) for word in each)
        for each in (words, _WORD.findall(text))
    )
    spelled, differ = {ord(letter): word for word, letter in letters.items()}, diff_match_patch()
    steps = differ.diff_main(before, after, False)
    differ.diff_cleanupSemantic(steps)
    cuts, additions, place = [], {}, 0
    for step, run in steps:
        if step == differ.DIFF_INSERT:
            additions[place] = run.translate(spelled)
            continue
        if step == differ.DIFF_DELETE:
            cuts.append(range(place, place + len(run)))
        place += len(run)
    return cuts, additions


def save(
    request: HttpRequest,
    row: models.Model,
    allowed: Collection[str],
    *,
    table_id: UUID,
    topics: Iterable[str],
    to: Audience,
    required: Collection[str] = (),
) -> JsonResponse:
    """Answer a `{% prose %}` field. `allowed` names the fields this person may write, `to` who reads them."""
    name = request.POST.get("field", "")
    if name not in allowed:
        raise Http404
    text = request.POST.get("text", "").replace("\r\n", "\n")
    longest = field_of(type(row), name).max_length or LONGEST
    if len(text) > longest:
        raise Invalid({"text": [f"Ce texte dépasse {french.count(longest, 'caractère')} : raccourcis-le."]})
    if name in required and not text.strip():
        raise Invalid({"text": ["Écris au moins un mot."]})
    rows = type(row)._base_manager.filter(pk=row.pk)
    with transaction.atomic():
        current = rows.select_for_update(no_key=True).values_list(name, flat=True).get()
        if current != text:
            if version(current) != request.POST.get("version"):
                both = merge(request.POST.get("base", "").replace("\r\n", "\n"), current, text)
                return JsonResponse(
                    {"theirs": current, "both": both, "version": version(current)}, status=409
                )
            rows.update(**{name: text})
            signals.send(table_id, topics, to=to)
    return JsonResponse({"version": version(text)})
