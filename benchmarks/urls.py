"""The site's routes, then the floor: a signed-in request for an empty template."""

from django.http import HttpRequest, HttpResponse
from django.template import engines
from django.urls import path

from arpenteur_site import urls
from tables import access

FLOOR = "/plancher/"
_EMPTY = engines["django"].from_string("")


def floor(request: HttpRequest) -> HttpResponse:
    access.user(request)
    return HttpResponse(_EMPTY.render({}, request))


# First, so that looking for it does not slow the floor.
urlpatterns = [path(FLOOR[1:], floor), *urls.urlpatterns]
