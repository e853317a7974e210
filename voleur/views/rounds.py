"""A round under way: PV, secrets and eliminations."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST, require_safe

from tables import gestures
from voleur import access, forms
from voleur.actions import rounds
from voleur.models import Player, Report, Round
from voleur.queries import board
from voleur.queries.state import State


def under_way(viewer: access.Viewer, round_: Round) -> State:
    state = State(round_)
    if viewer.game.current_id != round_.pk or state.is_over:
        raise Http404
    return state


@require_POST
def life(request: HttpRequest, player_id: UUID) -> HttpResponse:
    viewer, player = access.player(request, player_id)
    by = gestures.cleaned(forms.LifeForm(request.POST))["by"]
    rounds.change_life(viewer.actor, game=viewer.game, player=player, by=by)
    return gestures.done(request)


@require_safe
def fall(request: HttpRequest, player_id: UUID) -> HttpResponse:
    viewer, player = access.player(request, player_id)
    return _elimination_panel(request, viewer, player.round, player)


@gestures.page_and_form
def report(request: HttpRequest, round_id: UUID) -> HttpResponse:
    viewer, round_ = access.round_(request, round_id)
    if request.method != "POST":
        return _elimination_panel(request, viewer, round_, None)
    entry = rounds.report(viewer.actor, game=viewer.game, round_=round_, deaths=forms.deaths(request.POST))
    return gestures.done(request, entry)


def _elimination_panel(
    request: HttpRequest, viewer: access.Viewer, round_: Round, victim: Player | None
) -> HttpResponse:
    state = under_way(viewer, round_)
    if victim and victim.number not in state.hands:
        raise Http404
    context = {
        "round": round_,
        "victim": victim,
        "living": board.build(viewer, state).living,
        "settles": viewer.is_host or (victim is not None and victim.seat_id == viewer.seat.pk),
    }
    return render(request, "voleur/fall.html" if victim else "voleur/falls.html", context)


@require_POST
def answer_report(request: HttpRequest, round_id: UUID, confirmed: bool) -> HttpResponse:
    viewer, round_ = access.round_(request, round_id)
    chosen = forms.chosen(request.POST)
    found = get_object_or_404(Report.everything, round=round_, pk=chosen)
    if confirmed:
        return gestures.done(request, rounds.confirm(viewer.actor, game=viewer.game, report=found))
    return gestures.done(request, rounds.contest(viewer.actor, game=viewer.game, report=found))


@require_POST
def undo(request: HttpRequest, game_id: UUID) -> HttpResponse:
    viewer = access.host(request, game_id)
    chosen = forms.chosen(request.POST)
    return gestures.done(request, rounds.undo(viewer.actor, game=viewer.game, step_id=chosen))
