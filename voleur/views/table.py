"""The game's page, whichever moment it is at, and the replay."""

from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from rulebook.voleur import hunt
from rulebook.voleur.identities import IDENTITIES
from tables.joining import addresses
from tables.models import Seat, SeatClaim
from voleur import access, forms
from voleur.models import Game, Step
from voleur.queries import board, replay
from voleur.queries.state import State, lineup


@require_safe
def game(request: HttpRequest, game_id: UUID) -> HttpResponse:
    viewer = access.member(request, game_id)
    game = viewer.game
    claims = SeatClaim.objects.waiting().filter(seat__table=game_id).select_related("seat")
    context: dict[str, Any] = {
        "game": game,
        "viewer": viewer,
        "claims": [(claim, access.may_grant(game, viewer.seat, claim.seat)) for claim in claims],
        "feed": board.feed(game),
    }
    if game.current is None:
        return render(request, "voleur/lobby.html", context | _lobby(request, game))
    state = State(game.current)
    context |= {"round": state.round, "board": board.build(viewer, state), **_finished(game)}
    if not state.is_over:
        return render(request, "voleur/play.html", context)
    return render(request, "voleur/end.html", context | {"scene": replay.frame(state, 0)})


def _share(request: HttpRequest, game: Game) -> addresses.Share:
    return addresses.share(request, reverse("voleur:join", args=[game.table.invitation.token]))


def _finished(game: Game) -> dict[str, Any]:
    """A round is over when its hands have no second element."""
    ends = Step.objects.filter(round__game=game, secrets__1__isnull=True).order_by("round__number")
    return {"finished": ends.values("round_id", "round__number")}


def _lobby(request: HttpRequest, game: Game) -> dict[str, Any]:
    seats = lineup(game)
    return {
        "seats": list(zip(seats, IDENTITIES, strict=False)),
        "missing": max(0, hunt.FEWEST_PLAYERS - len(seats)),
        "removed": Seat.objects.filter(table=game.pk, removed=True),
        "share": _share(request, game),
        "seat_form": forms.SeatForm(),
        "settings": forms.SettingsForm(initial={"life": game.life, "host_plays": game.host_plays}),
        **_finished(game),
    }


@require_safe
def invitation(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = access.member(request, game_id).game
    return render(request, "voleur/invitation.html", {"game": game, "share": _share(request, game)})


@require_safe
def replay_step(request: HttpRequest, round_id: UUID) -> HttpResponse:
    viewer, round_ = access.round_(request, round_id)
    state = State(round_)
    numbers = {str(number): number for number in range(len(state.steps))}
    number = numbers.get(request.GET.get("etape", "0"))
    if not state.is_over or number is None:
        raise Http404
    context = {"game": viewer.game, "round": round_, "scene": replay.frame(state, number)}
    return render(request, "voleur/replay.html", context)
