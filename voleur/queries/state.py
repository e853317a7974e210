"""A round as the referee knows it, secrets included. It never goes into a template."""

from functools import cached_property

from django.db.models import QuerySet

from rulebook import french
from rulebook.voleur import hunt
from tables.models import Seat
from voleur.models import Game, Player, Proof, Report, Round


def lineup(game: Game) -> list[Seat]:
    """Those who would play if the cards were dealt now, in the order of play."""
    rank = {seat_id: index for index, seat_id in enumerate(game.order)}
    seats = Seat.objects.filter(table=game.table_id, removed=False)
    playing = [seat for seat in seats if game.host_plays or seat.pk != game.host_id]
    return sorted(playing, key=lambda seat: rank.get(seat.pk, len(rank)))


class State:
    def __init__(self, round_: Round) -> None:
        self.round = round_
        self.players = list(round_.players.select_related("seat"))
        self.steps = list(round_.steps.defer("secrets"))

    @cached_property
    def hands(self) -> hunt.Hands:
        return self.steps[-1].hands

    @property
    def is_over(self) -> bool:
        return hunt.is_over(self.hands)

    def player_at(self, seat: Seat) -> Player | None:
        return next((player for player in self.players if player.seat_id == seat.pk), None)

    def name(self, number: int) -> str:
        return self.players[number].name

    def waiting_reports(self) -> QuerySet[Report]:
        return self.round.reports.filter(step__isnull=True)

    def standing_proofs(self) -> QuerySet[Proof]:
        """Without those made after an elimination that was since undone."""
        return self.round.proofs.filter(step_id__in=[step.pk for step in self.steps])

    def on_shared_phone(self, game: Game, player: Player) -> bool:
        """The host's phone serves those who have none. Then even the host's own secret is within reach."""
        if player.seat_id == game.host_id:
            return any(other.seat.user_id is None for other in self.players)
        return player.seat.user_id is None

    def tell(self, deaths: hunt.Deaths) -> str:
        """Such as "Ana élimine Bob et Cléo. Dan tombe sans tueur."."""
        by_killer: dict[int | None, list[str]] = {}
        for victim, killer in deaths.items():
            by_killer.setdefault(killer, []).append(self.name(victim))
        return " ".join(
            f"{french.listing(names)} {'tombent' if names[1:] else 'tombe'} sans tueur."
            if killer is None
            else f"{self.name(killer)} élimine {french.listing(names)}."
            for killer, names in by_killer.items()
        )
