"""Which regions of a page a browser is fetching again."""

from django.http import HttpRequest

HEADER = "X-Live"


def is_background(request: HttpRequest) -> bool:
    """Whether a page asks by itself, to stay up to date: for a region, a preview or its stream."""
    return "X-Background" in request.headers or "fond" in request.GET  # A stream cannot send a header.


def wants_only(request: HttpRequest, *ids: str) -> bool:
    """Whether an answer holding just the regions with these ids would do."""
    wanted = request.headers.get(HEADER, "").split()
    return bool(wanted) and set(wanted) <= set(ids)
