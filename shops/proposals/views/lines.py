"""What both proposals answer about one of their lines."""

from collections.abc import Callable
from functools import wraps
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import Viewer
from shops.proposals import forms
from shops.proposals.queries import lines
from shops.proposals.queries.lines import Check, Line
from tables.errors import Invalid

EVERY = "tout"


def faults_in_place(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """A quantity that cannot be read is told under its line, and nothing else of the page is replaced."""

    @wraps(view)
    def answer(request: HttpRequest, **ids: UUID) -> HttpResponse:
        try:
            return view(request, **ids)
        except Invalid as invalid:
            name, reasons = next(iter(invalid.errors.items()))
            response = render(request, "shops/proposals/fault.html", {"reasons": reasons}, status=422)
            key = name.partition("-")[0]
            if key.isascii() and key.isdecimal():
                response["HX-Retarget"], response["HX-Reswap"] = f"#drawn-{key} .drawn-lack", "innerHTML"
            return response

    return answer


def nothing_else(viewer: Viewer, redraw: forms.Redraw) -> HttpResponse:
    """Leave the line as it is, with a word in it."""
    response = viewer.render("shops/proposals/nothing_else.html")
    response["HX-Retarget"], response["HX-Reswap"] = f"#drawn-{redraw.key} .ware-word", "innerHTML"
    return response


def recounted(viewer: Viewer, redraw: forms.Redraw, check: Check) -> HttpResponse:
    """What the box lacks for a line whose quantity has changed."""
    return viewer.render(
        "shops/proposals/drawn_lack.html", {"line": check([*redraw.others, redraw.line])[-1]}
    )


def substituted(viewer: Viewer, check: Check) -> list[Line]:
    """The page's lines, once the one named by `remplacer`, or every one, has taken its substitute."""
    sent, asked = check(forms.read_lines(viewer.request.GET, viewer)), viewer.request.GET["remplacer"]
    return lines.substituted(sent, [line.key for line in sent if asked in (EVERY, line.key)])
