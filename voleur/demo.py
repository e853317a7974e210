"""A finished game to look at, played through the real actions."""

from random import Random
from uuid import UUID

from django.db import transaction

from rulebook.voleur import hunt
from tables.joining.actions import seats
from tables.journal import Actor
from tables.models import User
from voleur.actions import lobby, rounds
from voleur.models import Game
from voleur.queries.state import State

_GUESTS = ("Ysolde", "Brann", "Maëlle", "Orsin", "Tilda")
# This deal has a Voleur and a chain of four.
_SEED = 16


@transaction.atomic
def add_finished_game(host: User, game_id: UUID | None = None) -> Game:
    """Five players round the host's phone. The same id twice gives the same game."""
    game = lobby.open_game(host=host, game_id=game_id)
    if game.rounds.exists():
        return game
    actor, rng = Actor(game.host), Random(_SEED)
    for name in [name for name in _GUESTS if not seats.namesake(game.pk, name)][:4]:
        lobby.add_seat(actor, game=game, name=name)
    lobby.deal(actor, game=game, rng=rng)
    round_ = game.rounds.get()
    while not (state := State(round_)).is_over:
        killer = rng.choice(sorted(state.hands))
        victim = rng.choice(hunt.may_attack(state.hands, killer))
        rounds.report(actor, game=game, round_=round_, deaths={victim: killer}, rng=rng)
    return game
