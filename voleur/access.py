"""Who may read a game, and who may read a secret."""

from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone

from tables import access, gestures
from tables.journal import Actor
from tables.models import Entry, Seat, User
from voleur.models import Game, Player, Round
from voleur.queries.state import State

LOOK = "voleur.look"
# How long an announced look opens a secret on the shared phone.
LOOK_LASTS = timedelta(seconds=45)


@dataclass(frozen=True)
class Viewer:
    game: Game
    seat: Seat
    actor: Actor

    @property
    def is_host(self) -> bool:
        return self.seat.pk == self.game.host_id


def member(request: HttpRequest, game_id: UUID) -> Viewer:
    seat = access.own_seat(request, game_id)
    game = get_object_or_404(Game.objects.select_related("current", "host"), pk=game_id)
    return Viewer(game, seat, gestures.actor(request, seat))


def games_of(user: User) -> QuerySet[Game]:
    """The latest first."""
    games = Game.objects.filter(table__seats__in=Seat.objects.held_by(user).filter(removed=False))
    return games.select_related("host", "current").order_by("-created_at")


def host(request: HttpRequest, game_id: UUID) -> Viewer:
    viewer = member(request, game_id)
    if not viewer.is_host:
        raise Http404
    return viewer


def round_(request: HttpRequest, round_id: UUID) -> tuple[Viewer, Round]:
    access.user(request)
    found = get_object_or_404(Round, pk=round_id)
    return member(request, found.game_id), found


def player(request: HttpRequest, player_id: UUID) -> tuple[Viewer, Player]:
    access.user(request)
    found = get_object_or_404(Player.objects.select_related("round", "seat"), pk=player_id)
    return member(request, found.round.game_id), found


def holds_phone_of(game: Game, seat: Seat, player: Player) -> bool:
    return player.seat_id == seat.pk or (seat.pk == game.host_id and player.seat.user_id is None)


def sees_secret(game: Game, state: State, seat: Seat, player: Player) -> bool:
    """One's own phone always does. The shared one does just after a look that the table was told of."""
    if not holds_phone_of(game, seat, player):
        return False
    if not state.on_shared_phone(game, player):
        return True
    looks = Entry.objects.filter(author=seat, kind=LOOK, at__gt=timezone.now() - LOOK_LASTS)
    latest = looks.order_by("-number").first()
    return latest is not None and latest.data.get("player") == str(player.pk)


def may_grant(game: Game, seat: Seat, wanted: Seat) -> bool:
    """The host or the seat's holder answers a request for it. For the host's, so does a living player."""
    if seat.pk in (game.host_id, wanted.pk):
        return True
    if wanted.pk != game.host_id or game.current is None:
        return wanted.pk == game.host_id
    state = State(game.current)
    own = state.player_at(seat)
    return bool(own and (state.is_over or own.number in state.hands))
