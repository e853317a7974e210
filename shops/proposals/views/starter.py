"""Proposing a starting deck. It lives in the page alone until the MJ hands it over."""

import secrets
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from cards import intake
from cards.access import has_catalogue
from characters import access as characters
from rulebook.terms import Characteristic
from shops.proposals import forms
from shops.proposals.actions import hand_starter
from shops.proposals.queries import pool
from shops.proposals.queries import starter as starter_queries
from tables import gestures


@require_http_methods(["GET", "HEAD", "POST"])
def starter(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = characters.for_mj(request, character_id)
    if request.method == "POST":
        lines = forms.read_lines(request.POST, viewer)
        choices = gestures.cleaned(forms.OthersForm(request.POST))["cards"]
        others = intake.resolve(choices, intake.scope_at(viewer.seat))
        entry = hand_starter(viewer.actor, character=character, lines=lines, others=others)
        return gestures.done(request, entry, go=reverse("characters:cards", args=[character.pk]))
    initial = {"source": pool.default_source(viewer.campaign.mj_id), "seed": secrets.randbelow(1000)}
    form = forms.DrawForm(initial=initial, auto_id="starter-%s")
    context = {"character": character, "form": form, "served": starter_queries.is_served(character)}
    return viewer.render("shops/proposals/starter.html", {**context, "has_catalogue": has_catalogue()})


@require_safe
def proposal(request: HttpRequest, character_id: UUID) -> HttpResponse:
    """The whole deck; or with `ligne`, another card for that line."""
    viewer, character = characters.for_mj(request, character_id)
    form = forms.DrawForm(request.GET)
    if not form.is_valid():
        return viewer.render("shops/proposals/errors.html", {"form": form})
    source, seed = form.cleaned_data["source"], form.cleaned_data["seed"] + ("autre" in request.GET)
    context = {"characteristics": Characteristic.choices(), "seed": seed, "source": source}
    if "ligne" not in request.GET:
        rows, lacks = starter_queries.propose(character, source=source, seed=seed)
        context |= {"rows": rows, "lacks": lacks, "has_catalogue": has_catalogue()}
        return viewer.render("shops/proposals/starter_lines.html", context)
    redraw = forms.read_redraw(request.GET, viewer)
    row = starter_queries.replacement(
        character, redraw.line, source=source, seed=redraw.seed(seed), without=redraw.without
    )
    if not row:
        return forms.nothing_else(viewer, redraw)
    return viewer.render(
        "shops/proposals/starter_line.html",
        {**context, "row": row, "key": redraw.key, "rejected": redraw.rejected},
    )


@require_safe
def summary(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = characters.for_mj(request, character_id)
    others = forms.OthersForm(request.GET)
    choices = others.cleaned_data["cards"] if others.is_valid() else []
    added = starter_queries.as_tagged(character, intake.preview(choices, intake.scope_at(viewer.seat)))
    figures = starter_queries.summary(character, [*forms.read_lines(request.GET, viewer), *added])
    context = {"summary": figures, "character": character, "uncounted": others.errors.get("cards")}
    return viewer.render("shops/proposals/starter_summary.html", context)
