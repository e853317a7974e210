"""The view of a gesture that does nothing but call one action on the row that its address names."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.forms import Field, Form
from django.http import HttpRequest, HttpResponse, QueryDict
from django.views.decorators.http import require_POST

from campaigns.access import Viewer
from tables import gestures
from tables.models import Entry


def one_action(
    fetch: Callable[[HttpRequest, UUID], tuple[Viewer, Any]],
    act: Callable[..., Entry | None],
    argument: str,
    form: type[Form] | Callable[[Viewer, Any, QueryDict], Form] = Form,
    **others: object,
) -> Callable[..., HttpResponse]:
    """The action's other arguments come from `form`, and from `others`: values, or fields to read."""

    @require_POST
    def view(request: HttpRequest, **ids: UUID) -> HttpResponse:
        viewer, row = fetch(request, *ids.values())
        bound = form(request.POST) if isinstance(form, type) else form(viewer, row, request.POST)
        bound.fields.update({name: each for name, each in others.items() if isinstance(each, Field)})
        return gestures.done(
            request, act(viewer.actor, **{argument: row, **others, **gestures.cleaned(bound)})
        )

    return view
