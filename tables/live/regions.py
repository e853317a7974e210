"""Which regions of a page a browser is fetching again."""

from django.http import HttpRequest

HEADER = "X-Live"


def wants_only(request: HttpRequest, *ids: str) -> bool:
    """Whether an answer holding just the regions with these ids would do."""
    wanted = request.headers.get(HEADER, "").split()
    return bool(wanted) and set(wanted) <= set(ids)
