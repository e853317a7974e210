"""An MJ's box, catalogue and typed-in cards belong to no campaign. These show them inside one."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse

from campaigns import access
from cards.views import browse, typed
from shops.box.views import cards


def box(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    return cards.box(request, access.first_mj(request, campaign_id).shell)


def catalogue(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    return browse.browse(request, access.mj(request, campaign_id).shell)


def typed_cards(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    return typed.listing(request, access.first_mj(request, campaign_id).shell)
