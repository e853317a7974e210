"""Voleur games for tests."""

from random import Random

from django.urls import reverse

from tables.joining.actions import seats
from tests.support.cast import Person, make_user
from voleur.actions import lobby, rounds
from voleur.queries.state import State

NAMES = ("Ana", "Bob", "Cléo", "Dan", "Eva")


class Stacked(Random):
    """Seeded dice, and a shuffle that gives these Cibles."""

    def __init__(self, targets):
        super().__init__(1)
        self.targets = targets

    def shuffle(self, cards):
        cards[:] = self.targets


class Party:
    """A game hosted by the first user. `people[n]` is player n; a name in place of a user has no phone."""

    def __init__(self, users=None):
        host, *others = users or [make_user(name) for name in NAMES]
        self.game = lobby.open_game(host=host)
        self.host = Person(host, self.game.host)
        self.people = [self.host]
        for user in others:
            if isinstance(user, str):
                lobby.add_seat(self.host.actor, game=self.game, name=user)
                self.people.append(Person(None, self.game.table.seats.get(name=user)))
            else:
                self.people.append(Person(user, seats.sit(self.game.pk, user=user, name=user.name)))

    def start(self, targets=None):
        """By default each hunts the next, and the last hunts the first."""
        targets = targets or [*range(1, len(self.people)), 0]
        lobby.deal(self.host.actor, game=self.game, rng=Stacked(targets))
        self.round = self.game.current
        self.players = list(self.round.players.all())
        return self

    @property
    def hands(self):
        return State(self.round).hands

    def kill(self, deaths):
        """As the host, whose word settles it. `deaths` maps victims to killers."""
        return rounds.report(self.host.actor, game=self.game, round_=self.round, deaths=deaths)

    def url(self, name, player=None):
        if player is not None:
            return reverse(f"voleur:{name}", args=[self.players[player].pk])
        if name == "join":
            return reverse("voleur:join", args=[self.game.table.invitation.token])
        row = self.round if name in ("report", "confirm", "contest", "replay") else self.game
        return reverse(f"voleur:{name}", args=[row.pk])

    def peek(self, person, player):
        """The answer to a panel's request for that player's secret."""
        return person.get(self.url("secret", player), headers={"HX-Request": "true"})


def started_game(*users):
    """A dealt game for these users, the first its host, filled up to four with players who have a phone."""
    return Party([*users, *(make_user(name) for name in NAMES[len(users) : 4])]).start()
