"""The table as everyone sees it. Nothing here holds a Cible."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from rulebook import french
from rulebook.voleur import hunt
from rulebook.voleur.identities import IDENTITIES, Identity
from tables.models import Line
from voleur.access import Viewer, holds_phone_of
from voleur.actions.rounds import LIFE
from voleur.models import Game, Player, Report
from voleur.queries.state import State

_FEED_LINES = 40


@dataclass(frozen=True)
class Tile:
    player: Player
    birth: Identity  # The one that they started with.
    identities: list[Identity]  # Empty once out.
    fate: str
    declared: bool  # Proved to all that they are a Voleur.
    shared: bool
    may_look: bool
    may_count: bool


@dataclass(frozen=True)
class Notice:
    id: UUID
    text: str
    awaited: str
    may_confirm: bool
    may_contest: bool


@dataclass(frozen=True)
class Board:
    tiles: list[Tile]
    living: list[Tile]
    own: Tile | None
    sealed: bool  # A proof waits for the viewer.
    notices: list[Notice]
    throws: list[list[tuple[str, int]]]
    first: str
    last_step: UUID | None  # The latest elimination.
    news: str  # What it was.
    redealt: bool  # It may have changed anyone's Cible.


def build(viewer: Viewer, state: State) -> Board:
    proofs = state.standing_proofs()
    declared = set(proofs.filter(recipient=None).values_list("sender", flat=True))
    killers = {victim: killer for step in state.steps for victim, killer in step.deaths.items()}
    tiles = []
    for player in state.players:
        hand, killer = state.hands.get(player.number), killers.get(player.number)
        fate = "Hors jeu, sans tueur" if killer is None else f"Victime {french.of(state.name(killer))}"
        tiles.append(
            Tile(
                player=player,
                birth=IDENTITIES[player.number],
                identities=[IDENTITIES[identity] for identity in hand.identities] if hand else [],
                fate="" if hand else fate,
                declared=player.number in declared,
                shared=state.on_shared_phone(viewer.game, player),
                may_look=holds_phone_of(viewer.game, viewer.seat, player),
                may_count=viewer.is_host or player.seat_id == viewer.seat.pk,
            )
        )
    own = state.player_at(viewer.seat)
    # On a phone that goes round, a notice would tell the table whom its last holder just wrote to.
    private = own if own and not tiles[own.number].shared else None
    return Board(
        tiles=tiles,
        living=[tile for tile in tiles if tile.identities],
        own=tiles[own.number] if own else None,
        sealed=private is not None and proofs.filter(recipient=private.number, opened=False).exists(),
        notices=[_notice(viewer, state, report) for report in state.waiting_reports()],
        throws=[[(state.name(number), die) for number, die in throw] for throw in state.round.throws],
        first=state.name(state.round.first),
        last_step=state.steps[-1].pk if state.steps[1:] else None,
        news=state.tell(state.steps[-1].deaths),
        redealt=None in hunt.credited(state.steps[-1].deaths).values(),
    )


def _notice(viewer: Viewer, state: State, report: Report) -> Notice:
    own = state.player_at(viewer.seat)
    number = own.number if own else None
    awaited = [victim for victim in report.deaths if victim not in report.agreed]
    return Notice(
        id=report.pk,
        text=state.tell(report.deaths),
        awaited=french.listing(map(state.name, awaited)),
        may_confirm=viewer.is_host or number in awaited,
        may_contest=viewer.is_host or number in report.deaths or report.author_id == viewer.seat.pk,
    )


def feed(game: Game) -> QuerySet[Line]:
    """Public lines alone, even for those who may read more: a neighbour can see this screen."""
    lines = Line.objects.filter(entry__table=game.pk, public=True).exclude(entry__kind=LIFE)
    return lines.order_by("-entry__number", "id")[:_FEED_LINES]
