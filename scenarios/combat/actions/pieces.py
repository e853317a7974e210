"""The cards followed during a fight, and the enemy's PV."""

from collections.abc import Sequence

from cards.models import Printing
from cards.picks import Pick
from characters.actions import holdings
from rulebook import french
from scenarios.combat.actions import steps
from scenarios.combat.models import Fight, Piece, Place
from tables.audience import EVERYONE
from tables.journal import Recorder, action

Role = Piece.Role


def of_enemy(fight: Fight, printing: Printing, role: str, quantity: int = 1, turns: int = 0) -> Piece:
    waits = turns if role == Role.REINFORCEMENT else 0
    place = Place.GONE if role == Role.SPOIL else Place.WAITING if waits else Place.IN_PLAY
    return Piece(fight=fight, printing=printing, role=role, quantity=quantity, place=place, counters=waits)


@action("combat.enemy_life")
def change_enemy_life(rec: Recorder, *, fight: Fight, delta: int) -> None:
    steps.at_stage(rec, fight, Fight.Stage.RUNNING)
    rec.require(fight.has_enemy, "Ce combat n’a pas d’adversaire du MJ.")
    applied = delta if fight.at_least("enemy_life", -delta) else -fight.enemy_life
    rec.require(applied or not delta, "L’adversaire est déjà à 0 PV.")
    if applied:
        rec.add(fight, "enemy_life", applied)
        total = french.signed(rec.tap(fight, "enemy_life", delta, applied))
        text = f"{fight.title} : {total}{french.NBSP}PV, reste {fight.peek('enemy_life')}."
        rec.say(text, to=EVERYONE)


@action("combat.deploy")
def deploy(rec: Recorder, *, fight: Fight, picks: Sequence[Pick], role: str, turns: int = 0) -> None:
    """Put more of the MJ's cards on the table: during the fight, or after it as loot."""
    steps.at_stage(rec, fight, Fight.Stage.SETTLING if role == Role.SPOIL else Fight.Stage.RUNNING)
    rec.require(fight.has_enemy, "Ce combat n’a pas d’adversaire du MJ.")
    rec.require(picks, "Choisis au moins une carte.")
    if role == Role.LEADER:
        fight.watch("@piece", "@piece.place")
        leaders = fight.pieces.filter(role=role, place=Place.IN_PLAY).count()
        rec.rule(leaders + sum(pick.quantity for pick in picks) == 1, "L’adversaire n’a qu’un chef.")
    rec.create_all([of_enemy(fight, pick.printing, role, pick.quantity, turns) for pick in picks])
    cards = french.listing(pick.printing.card.name for pick in picks)
    rec.say(f"{Role(role).label} : {cards}.", to=EVERYONE)


def _tell(rec: Recorder, piece: Piece, text: str) -> None:
    name = piece.printing.card.name
    if piece.fighter and piece.copy:
        owner = piece.fighter.character
        rec.say(f"{name} ({owner.name}) {text}", to=holdings.readers(owner, [piece.copy]), about=owner)
    else:
        rec.say(f"{name} {text}", to=EVERYONE)


def count(rec: Recorder, piece: Piece, delta: int) -> None:
    """Mana on barda, or turns on a reinforcement, which arrives with its last one."""
    rec.add(piece, "counters", max(delta, -piece.counters))
    if piece.role == Role.BARDA:
        _tell(rec, piece, f"porte {french.count(piece.counters, 'marqueur')} mana.")
    elif piece.counters:
        _tell(rec, piece, f"arrive dans {french.count(piece.counters, 'tour')}.")
    else:
        rec.set(piece, place=Place.IN_PLAY)
        _tell(rec, piece, "arrive en renfort.")


@action("combat.counters")
def change_counters(rec: Recorder, *, piece: Piece, delta: int) -> None:
    steps.at_stage(rec, piece.fight, Fight.Stage.RUNNING)
    rec.require(piece.place == Place.WAITING, "Cette carte est déjà lancée.")
    rec.require(piece.counters or delta > 0, "Cette carte n’a aucun marqueur.")
    rec.tap(piece, "counters", delta, delta)
    count(rec, piece, delta)


@action("combat.piece")
def move(rec: Recorder, *, piece: Piece, place: str) -> None:
    """Into play, or out of it. Nothing goes back to the command zone."""
    fight = piece.fight
    steps.at_stage(rec, fight, Fight.Stage.RUNNING)
    rec.rely(piece, "counters")
    card = piece.printing.card
    if piece.role == Role.BARDA and piece.place == Place.WAITING:
        missing = french.count(card.mana_value - piece.counters, "marqueur")
        rec.rule(piece.counters >= card.mana_value, f"Il manque {missing} mana sur {card.name}.")
    if not rec.set(piece, place=place):
        return
    _tell(rec, piece, "entre en jeu." if place == Place.IN_PLAY else "quitte le jeu.")
    if piece.role == Role.LEADER and place == Place.GONE:
        rec.set(fight, enemy_skips=fight.enemy_skips + 1)
        rec.say("Sans son chef, l’adversaire passera un tour.", to=EVERYONE)
