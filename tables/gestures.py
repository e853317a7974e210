"""The server's side of a gesture: a POST made by static/js/core/gestures.js, answered in JSON.

A POST without the gesture header, from a script or a browser without JavaScript, gets redirects instead.
"""

import re
import uuid
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods

from rulebook import french
from tables import access, form_errors
from tables.errors import Invalid
from tables.journal import Actor, history
from tables.journal.undo import may_undo
from tables.models import Entry, Seat, Table, User

KEY_HEADER = "X-Gesture"
_TOAST_LINES = 3
page_and_form = require_http_methods(["GET", "HEAD", "POST"])


def key(request: HttpRequest) -> str:
    return re.sub(r"[^\w-]", "", request.headers.get(KEY_HEADER, ""))[:64]


def actor(request: HttpRequest, seat: Seat) -> Actor:
    return Actor(seat, key(request), force=request.headers.get("X-Force") == "1")


def already_done(request: HttpRequest) -> Entry | None:
    """The entry of a gesture sent again, which its view turned away because it had already acted."""
    if request.method != "POST" or not key(request) or not isinstance(request.user, User):
        return None
    seats = Seat.objects.held_by(request.user).filter(removed=False)
    return Entry.objects.filter(author__in=seats, key=key(request)).first()


def new_id(request: HttpRequest) -> uuid.UUID:
    """An id for a row made outside the journal: a retried gesture gives the same one."""
    return uuid.uuid5(access.user(request).pk, request.path + key(request)) if key(request) else uuid.uuid4()


def cleaned(form: forms.BaseForm) -> dict[str, Any]:
    """The form's data, or its errors shown beside the fields, which keep what was typed."""
    if form.is_valid():
        return form.cleaned_data
    errors = form_errors.of(form).items()
    raise Invalid({form.add_prefix(name) if name in form.fields else "": texts for name, texts in errors})


def done(
    request: HttpRequest, entry: Entry | None = None, *, message: str = "", go: str = "", panel: str = ""
) -> HttpResponse:
    """A toast that tells the entry and offers its undo; then refresh, `go`, or open a `panel`."""
    undo, extra = "", {}
    if entry:
        message = message or _told(entry)
        offered = entry.undoes_id or may_undo(entry.author, entry, entry.table.phase)
        if offered and entry.table.kind == Table.Kind.CAMPAIGN:
            undo = reverse("tables:undo", args=[entry.pk])
        if entry.undoes_id:
            undo, extra = "", {"redo": undo}
    message = french.typeset(message)
    if message and (go or not key(request)):
        messages.success(request, message, extra_tags=undo)
    if not key(request):
        return HttpResponseRedirect(go or panel or previous_page(request))
    return JsonResponse({"go": go} if go else {"toast": message, "undo": undo, "panel": panel, **extra})


def previous_page(request: HttpRequest) -> str:
    referer = request.headers.get("Referer", "")
    return referer if url_has_allowed_host_and_scheme(referer, {request.get_host()}) else "/"


def _told(entry: Entry) -> str:
    texts = entry.said
    if texts is None:  # The gesture was sent again, and a line may have been hidden since.
        texts = [line.text for line in history.sentences(entry.author, entry.pk)]
    return " ".join(texts[:_TOAST_LINES])[:400] + (" …" if len(texts) > _TOAST_LINES else "")
