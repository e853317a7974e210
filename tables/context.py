from django.http import HttpRequest


def page(request: HttpRequest) -> dict[str, object]:
    """A template that extends `frame` is a fragment in the panel, or else a page within `shell`."""
    return {
        "frame": "frames/panel.html" if "HX-Request" in request.headers else "frames/page.html",
        "shell": "base.html",
    }
