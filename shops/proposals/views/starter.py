"""Proposing a starting deck. It lives in the page alone until the MJ hands it over."""

import secrets
from collections.abc import Sequence
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from cards import intake
from cards.access import has_catalogue
from characters import access as characters
from rulebook.terms import Characteristic
from shops.proposals import forms
from shops.proposals.actions import hand_starter
from shops.proposals.queries import starter as starter_queries
from shops.proposals.queries.lines import Line
from shops.proposals.views import lines as line_views
from tables import gestures
from tables.errors import Invalid


@gestures.page_and_form
def starter(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = characters.for_mj(request, character_id)
    if request.method == "POST":
        lines = forms.read_lines(request.POST, viewer)
        choices = gestures.cleaned(forms.OthersForm(request.POST))["cards"]
        others = intake.resolve(choices, intake.scope_at(viewer.seat))
        entry = hand_starter(viewer.actor, character=character, lines=lines, others=others)
        return gestures.done(request, entry, go=reverse("characters:cards", args=[character.pk]))
    form = forms.DrawForm(initial={"seed": secrets.randbelow(1000)}, auto_id="starter-%s")
    form.offer_sources(viewer.campaign.mj_id)
    context = {"character": character, "form": form, "served": starter_queries.is_served(character)}
    return viewer.render("shops/proposals/starter.html", {**context, "has_catalogue": has_catalogue()})


@require_safe
@line_views.faults_in_place
def proposal(request: HttpRequest, character_id: UUID) -> HttpResponse:
    """The whole deck, drawn or with a substitute in; or for one `ligne`, another card or what it lacks."""
    viewer, character = characters.for_mj(request, character_id)
    form = forms.DrawForm(request.GET)
    if not form.is_valid():
        return viewer.render("shops/proposals/errors.html", {"form": form})
    source, seed = form.cleaned_data["source"], form.cleaned_data["seed"] + ("autre" in request.GET)
    context = {"characteristics": Characteristic.choices(), "seed": seed, "source": source}
    check = starter_queries.check(character, source)
    if "ligne" not in request.GET:
        lacks: list[str] = []
        if "remplacer" in request.GET:
            shown = line_views.substituted(viewer, check)
        else:
            rows, lacks = starter_queries.propose(character, source=source, seed=seed)
            shown = [_line(str(key), row) for key, row in enumerate(rows, 1)]
        context |= {"lines": check(shown), "lacks": lacks, "has_catalogue": has_catalogue()}
        return viewer.render("shops/proposals/starter_lines.html", context)
    redraw = forms.read_redraw(request.GET, viewer)
    if "compte" in request.GET:
        return line_views.recounted(viewer, redraw, check)
    row = starter_queries.replacement(
        character, redraw.line, source=source, seed=redraw.seed(seed), without=redraw.without
    )
    if not row:
        return line_views.nothing_else(viewer, redraw)
    line = check([*redraw.others, _line(redraw.key, row, redraw.rejected)])[-1]
    return viewer.render("shops/proposals/starter_line.html", {**context, "line": line})


def _line(key: str, row: starter_queries.Row, rejected: Sequence[UUID] = ()) -> Line:
    return Line(key, row.printing, row.quantity, row.in_skill, row.characteristic, rejected)


@require_safe
def summary(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = characters.for_mj(request, character_id)
    others = forms.OthersForm(request.GET)
    choices = others.cleaned_data["cards"] if others.is_valid() else []
    added = starter_queries.as_tagged(character, intake.preview(choices, intake.scope_at(viewer.seat)))
    try:
        sent = forms.read_lines(request.GET, viewer)
    except Invalid:
        return viewer.render(
            "shops/proposals/fault.html", {"reasons": ["Corrige une quantité pour voir le bilan."]}
        )
    if not (sent or added or others.errors):  # The proposal is still on its way, or is empty.
        return viewer.render("shops/proposals/starter_waiting.html", {})
    figures = starter_queries.summary(character, [*sent, *added])
    context = {"summary": figures, "uncounted": others.errors.get("cards")}
    return viewer.render("shops/proposals/starter_summary.html", context)
