"""Opening a game, seating it and dealing."""

import uuid
from random import Random

from django.db import transaction

from rulebook import french
from rulebook.voleur import hunt
from tables.audience import EVERYONE
from tables.errors import Invalid, Refusal
from tables.joining.actions import seats as seat_actions
from tables.journal import Actor, Recorder, action
from tables.journal.acting import lock
from tables.models import Entry, Invitation, Seat, SeatClaim, Table, User
from voleur.actions import checks
from voleur.models import Game, Player, Round, Step
from voleur.queries.state import State, lineup

# No vowel, so that a code spells nothing, and no letter that passes for a digit.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 5


@transaction.atomic
def open_game(*, host: User, game_id: uuid.UUID | None = None) -> Game:
    """A game with its table, its host's seat and its link. The same id twice gives the same game."""
    table, created = Table.objects.get_or_create(pk=game_id or uuid.uuid4(), kind=Table.Kind.VOLEUR)
    if not created:
        return table.voleur
    seat = Seat.objects.create(table=table, user=host, name=host.name)
    Invitation.objects.create(table=table)
    while True:
        code = "".join(checks.SECURE.choices(CODE_LETTERS, k=CODE_LENGTH))
        defaults = {"id": table.pk, "table": table, "host": seat}
        game, created = Game.everything.get_or_create(code=code, defaults=defaults)
        if created:
            return game


@transaction.atomic
def set_presence(actor: Actor, *, seat: Seat, present: bool) -> Entry | None:
    lock(seat.table_id)
    if Game.objects.filter(pk=seat.table_id, current__isnull=False).exists():
        raise Refusal("Les places ne changent qu’entre deux manches.")
    return (seat_actions.bring_back if present else seat_actions.remove)(actor, seat=seat)


def _gathering(rec: Recorder, game: Game) -> None:
    checks.hosting(rec, game)
    rec.require(game.current_id is None, "Les cartes sont distribuées : attends la fin de la manche.")


@action("seat.add")
def add_seat(rec: Recorder, *, game: Game, name: str) -> None:
    """Seat someone who has no phone."""
    _gathering(rec, game)
    if other := seat_actions.namesake(game.pk, name):
        raise Invalid({"name": [f"Il y a déjà {other.name} à cette table. Ajoute une initiale."]})
    rec.require(
        rec.table.seats.filter(removed=False).count() < seat_actions.MOST_SEATS,
        f"Cette table est complète : {seat_actions.MOST_SEATS} places au plus.",
    )
    Seat.objects.create(table=rec.table, name=name)
    rec.say(f"{name} rejoint la table, sans téléphone.", to=EVERYONE)


@action("voleur.move")
def move(rec: Recorder, *, game: Game, seat: Seat, by: int) -> None:
    """Swap a seat with its neighbour. The table is round: the first and the last are neighbours."""
    _gathering(rec, game)
    order = [one.pk for one in lineup(game)]
    rec.require(seat.pk in order, f"{seat.name} ne joue pas.")
    here = order.index(seat.pk)
    there = (here + by) % len(order)
    order[here], order[there] = order[there], order[here]
    rec.set(game, order=order)
    rec.say(f"{seat.name} passe à la place {there + 1}.", to=EVERYONE)


@action("voleur.settings")
def configure(rec: Recorder, *, game: Game, life: int, host_plays: bool) -> None:
    _gathering(rec, game)
    if rec.set(game, life=life):
        rec.say(f"Chacun commencera à {french.number(life)} PV.", to=EVERYONE)
    if rec.set(game, host_plays=host_plays):
        rec.say(f"{rec.seat.name} {'joue aussi' if host_plays else 'arbitre sans jouer'}.", to=EVERYONE)


@action("voleur.deal")
def deal(rec: Recorder, *, game: Game, rng: Random = checks.SECURE) -> None:
    """Start the first round, or a rematch."""
    checks.hosting(rec, game)
    rec.require(game.current is None or State(game.current).is_over, "Les cartes sont déjà distribuées.")
    seats = lineup(game)
    missing = french.count(hunt.FEWEST_PLAYERS - len(seats), "joueur")
    rec.rule(
        len(seats) >= hunt.FEWEST_PLAYERS,
        f"Le Voleur se joue à {hunt.FEWEST_PLAYERS} au moins : il manque {missing}.",
    )
    rec.require(
        len(seats) <= seat_actions.MOST_SEATS,
        f"{seat_actions.MOST_SEATS} joueurs au plus : retire une place.",
    )
    throws = hunt.roll_for_first(len(seats), rng)
    round_ = rec.create(Round(game=game, number=game.rounds.count() + 1, throws=throws))
    rec.create_all([Player(round=round_, seat=s, number=n, life=game.life) for n, s in enumerate(seats)])
    hands = hunt.deal(len(seats), rng)
    rec.create(Step(round=round_, number=0, secrets=Step.pack(hands), entry_id=rec.entry.pk))
    rec.set(game, current=round_)
    first = seats[round_.first].name
    rec.say(f"Manche {round_.number} : les Cibles sont distribuées. {first} commence.", to=EVERYONE)


@action("voleur.gather")
def gather(rec: Recorder, *, game: Game) -> None:
    """Go back to choosing seats. A round left unfinished keeps its secrets for good."""
    checks.hosting(rec, game)
    if game.current:
        if not State(game.current).is_over:
            rec.say(f"{rec.seat.name} interrompt la manche {game.current.number}.", to=EVERYONE)
        rec.set(game, current=None)
        rec.say("La table se prépare pour une nouvelle manche.", to=EVERYONE)


@transaction.atomic
def hand_over(actor: Actor, *, game: Game, claim: SeatClaim) -> None:
    """Give a seat to another device. Its secrets go with it, so its tile is marked for the round."""
    seat_actions.grant(actor, claim=claim)
    _mark_move(Actor(actor.seat, actor.key and f"+{actor.key[:63]}"), game=game, seat=claim.seat)


@action("voleur.hand_over")
def _mark_move(rec: Recorder, *, game: Game, seat: Seat) -> None:
    for player in Player.objects.filter(round=game.current, seat=seat):
        rec.add(player, "moves", 1)
    rec.say(f"{rec.seat.name} a ouvert la place {french.of(seat.name)} à un autre appareil.", to=EVERYONE)


def pass_hosting(seat: Seat) -> None:
    """A host who leaves for good is followed by the first to have sat down with a phone."""
    heir = seat.table.seats.filter(removed=False, user__isnull=False).exclude(pk=seat.pk).first()
    if heir and not seat.account_id and Game.objects.filter(host=seat).exists():
        _take_over(Actor(heir), former=seat)


@action("seat.host")
def _take_over(rec: Recorder, *, former: Seat) -> None:
    Game.objects.filter(host=former).update(host=rec.seat)
    rec.say(f"{former.name} a quitté Arpenteur : {rec.seat.name} devient l’hôte.", to=EVERYONE)
    rec.signal("*", to=EVERYONE)
