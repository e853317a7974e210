"""An MJ's box, catalogue and typed-in cards belong to no campaign. These show them inside one."""

from collections.abc import Callable
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from campaigns import access
from campaigns.access import Viewer
from cards.views import browse, typed
from shops.box.views import cards


def _within(viewer: Viewer, view: Callable[[HttpRequest], HttpResponse]) -> HttpResponse:
    page = view(viewer.request)
    if isinstance(page, TemplateResponse):  # A refused method is answered without a page.
        page.context_data = {**(page.context_data or {}), **viewer.shell}
    return page


def box(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    return _within(access.first_mj(request, campaign_id), cards.box)


def catalogue(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    return _within(access.mj(request, campaign_id), browse.browse)


def typed_cards(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    return _within(access.first_mj(request, campaign_id), typed.listing)
