"""Free text, saved field by field as it is typed, outside the journal.

Each save names the version that it was based on. If someone else wrote meanwhile, nothing is
overwritten: the writer gets the other text and chooses, by default keeping both.
"""

import hashlib
from collections.abc import Collection, Iterable
from uuid import UUID

from django.db import models, transaction
from django.http import Http404, HttpRequest, JsonResponse

from rulebook import french
from tables.audience import Audience
from tables.errors import Invalid
from tables.journal.values import field_of
from tables.live import signals

LONGEST = 50_000


def version(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def save(
    request: HttpRequest,
    row: models.Model,
    allowed: Collection[str],
    *,
    table_id: UUID,
    topics: Iterable[str],
    to: Audience,
) -> JsonResponse:
    """Answer a `{% prose %}` field. `allowed` names the fields this person may write, `to` who reads them."""
    name = request.POST.get("field", "")
    if name not in allowed:
        raise Http404
    text = request.POST.get("text", "").replace("\r\n", "\n")
    longest = field_of(type(row), name).max_length or LONGEST
    if len(text) > longest:
        raise Invalid({"text": [f"Ce texte dépasse {french.count(longest, 'caractère')} : raccourcis-le."]})
    rows = type(row)._base_manager.filter(pk=row.pk)
    with transaction.atomic():
        current = rows.select_for_update(no_key=True).values_list(name, flat=True).get()
        if current != text:
            if version(current) != request.POST.get("version"):
                return JsonResponse({"theirs": current, "version": version(current)}, status=409)
            rows.update(**{name: text})
            signals.send(table_id, topics, to=to)
    return JsonResponse({"version": version(text)})
