"""What several actions require. Every refusal here depends on public facts alone."""

from secrets import SystemRandom

from tables.journal import Recorder
from voleur.models import Game, Round
from voleur.queries.state import State

SECURE = SystemRandom()


def hosting(rec: Recorder, game: Game) -> None:
    rec.require(rec.seat.pk == game.host_id, "Seul l’hôte de la partie peut le faire.")


def running(rec: Recorder, game: Game, round_: Round) -> State:
    state = State(round_)
    rec.require(game.current_id == round_.pk and not state.is_over, "Cette manche est terminée.")
    return state


def alive(rec: Recorder, state: State, number: int) -> None:
    rec.require(0 <= number < len(state.players), "Choisis un joueur de cette table.")
    rec.require(number in state.hands, f"{state.name(number)} n’est plus en jeu.")
