from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse

from campaigns import access
from tables import gestures
from tables.journal import history

PAGE = 40


class _Query(forms.Form):
    avant = forms.UUIDField(required=False)
    sujet = forms.UUIDField(required=False)


def journal(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = access.member(request, campaign_id)
    query = gestures.cleaned(_Query(request.GET))
    items = history.recent(viewer.seat, limit=PAGE + 1, before=query["avant"], about=query["sujet"])
    older = items[PAGE - 1].id if len(items) > PAGE else None
    return viewer.render("campaigns/journal.html", {"items": items[:PAGE], "older": older, **query})
