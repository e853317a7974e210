"""Counting turns, for the tables that want to."""

from rulebook import combat, french
from scenarios.combat.actions import pieces, steps
from scenarios.combat.models import ENEMY, Fight, Fighter, Piece, Place
from scenarios.combat.queries import fights
from tables.audience import EVERYONE
from tables.journal import Recorder, action


@action("combat.turn")
def next_turn(rec: Recorder, *, fight: Fight, played: int | None = None) -> None:
    """`played` is the count that the screen showed, so that two people tapping at once move one turn."""
    steps.at_stage(rec, fight, Fight.Stage.RUNNING)
    rec.require(played in (None, fight.turns_played), "Quelqu’un vient de passer au tour suivant.")
    seats = {fighter.position: fighter for fighter in fights.roster(fight)}
    skips = {position: fighter.skips for position, fighter in seats.items() if fighter.is_standing}
    order = list(seats)
    if fight.has_enemy:
        order.insert(0 if fight.enemy_starts else len(order), ENEMY)
        skips[ENEMY] = fight.enemy_skips
    rec.require(skips, "Plus personne ne peut jouer.")
    turn, skipped = combat.next_turn(order, fight.turn, skips)
    for seat in skipped:
        _skip(rec, fight, seats.get(seat))
    rec.set(fight, turn=turn, turns_played=fight.turns_played + 1)
    who = "de l’adversaire" if turn == ENEMY else french.of(seats[turn].character.name)
    rec.say(f"Au tour {who}.", to=EVERYONE)
    if turn == ENEMY:
        fight.watch("@piece", "@piece.place")
        waiting = fight.pieces.filter(role=Piece.Role.REINFORCEMENT, place=Place.WAITING)
        for piece in waiting.select_related("printing__card"):
            pieces.count(rec, piece, -1)


def _skip(rec: Recorder, fight: Fight, fighter: Fighter | None) -> None:
    if fighter:
        rec.set(fighter, skips=fighter.skips - 1)
        steps.tell(rec, fighter, "passe son tour.")
    else:
        rec.set(fight, enemy_skips=fight.enemy_skips - 1)
        rec.say("L’adversaire passe son tour.", to=EVERYONE)


@action("combat.skip")
def serve_skip(rec: Recorder, *, fight: Fight, fighter: Fighter | None = None) -> None:
    """Strike off a turn owed by a fighter, or by the enemy, when nobody counts turns."""
    steps.at_stage(rec, fight, Fight.Stage.RUNNING)
    rec.require(fighter.skips if fighter else fight.enemy_skips, "Il n’y a plus de tour à passer.")
    _skip(rec, fight, fighter)


@action("combat.untrack")
def stop_counting(rec: Recorder, *, fight: Fight) -> None:
    steps.at_stage(rec, fight, Fight.Stage.RUNNING)
    if rec.set(fight, turn=None):
        rec.say("On ne suit plus les tours.", to=EVERYONE)
