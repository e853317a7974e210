"""Fighting or watching, and every way of entering or leaving a fight."""

from characters import audiences
from characters.models import Character, Deck
from rulebook.combat import Kind
from scenarios.combat.actions import end, steps
from scenarios.combat.models import Fight, Fighter, Place
from scenarios.combat.queries import fights
from scenarios.play.actions import presence
from tables.errors import Refusal
from tables.journal import Recorder, action

Stance = Fighter.Stance


def _expect(rec: Recorder, fighter: Fighter, *stances: str) -> None:
    steps.at_stage(rec, fighter.fight, Fight.Stage.RUNNING)
    now = fighter.get_stance_display().lower()
    rec.require(fighter.stance in stances, f"Impossible pour {fighter.character.name} ({now}).")


def _check_opening(rec: Recorder, fighter: Fighter, reason: str) -> None:
    opening = fights.is_opening(fighter.fight, fights.roster(fighter.fight))
    rec.rule(opening and fighter.token == Place.WAITING, f"Le combat est engagé : {reason}.")


def _check_can_walk_off(rec: Recorder, fighter: Fighter) -> None:
    rec.require(fighter.fight.has_enemy, "Dans un défi, on ne peut qu’abandonner.")
    rec.require(not fighter.character.is_ko, f"{fighter.character.name} est KO.")


@action("combat.deck")
def switch_deck(rec: Recorder, *, fighter: Fighter, deck: Deck) -> None:
    _expect(rec, fighter, Stance.FIGHTING, Stance.WITHDRAWN)
    character = fighter.character
    if deck.pk != fighter.deck_id:
        _check_opening(rec, fighter, "le deck ne change plus avant le règlement des pertes")
        rec.set(fighter, deck=steps.playable_deck(rec, character, deck))
        text = f"{character.name} combat avec le deck « {deck.name} »."
        rec.say(text, to=audiences.belongings(character), about=character)


@action("combat.watch", final=True)
def watch(rec: Recorder, *, fighter: Fighter) -> None:
    """Stay out from the start: no losses, and no loot."""
    _expect(rec, fighter, Stance.FIGHTING)
    _check_can_walk_off(rec, fighter)
    _check_opening(rec, fighter, "on ne peut plus que s’en retirer")
    rec.set(fighter, stance=Stance.WATCHING, took_part=False, throughout=False, token=Place.WAITING, skips=0)
    fighter.watch("@piece")
    rec.retire(*fighter.pieces.all())
    steps.tell(rec, fighter, "regarde le combat sans y prendre part.")
    steps.release(rec, fighter.character)


@action("combat.join", final=True)
def join(rec: Recorder, *, fighter: Fighter, deck: Deck | None = None, from_start: bool = False) -> None:
    """Join, or come back as one was. Unless it is `from_start`, the first turn is skipped."""
    _expect(rec, fighter, Stance.WATCHING, Stance.WITHDRAWN)
    character = fighter.character
    if fighter.took_part:
        rec.require(not character.is_ko, f"{character.name} est KO.")
        rec.set(fighter, stance=Stance.FIGHTING, skips=fighter.skips + 1)
        steps.tell(rec, fighter, "revient au combat et passe son premier tour.")
        return
    steps.check_free(rec, character)
    if fighter.fight.kind == Kind.EXTRAPLANAR:
        steps.check_planes(rec, character)
    if from_start:
        _check_opening(rec, fighter, "on ne peut plus que le rejoindre en cours")
    steps.engage(rec, fighter, steps.playable_deck(rec, character, deck), throughout=from_start)
    rec.set(fighter, skips=0 if from_start else 1)
    steps.tell(rec, fighter, "combat." if from_start else "rejoint le combat et passe son premier tour.")


@action("combat.withdraw")
def withdraw(rec: Recorder, *, fighter: Fighter) -> None:
    _expect(rec, fighter, Stance.FIGHTING)
    _check_can_walk_off(rec, fighter)
    rec.rule(fighter.fight.turn in (None, fighter.position), "On ne se retire qu’au début de son tour.")
    rec.set(fighter, stance=Stance.WITHDRAWN, throughout=False)
    steps.tell(rec, fighter, "se retire du combat.")


@action("combat.flee")
def flee(rec: Recorder, *, fighter: Fighter) -> None:
    _expect(rec, fighter, Stance.FIGHTING, Stance.WITHDRAWN, Stance.WATCHING)
    _check_can_walk_off(rec, fighter)
    rec.rule(fighter.fight.flight_allowed, end.NO_FLIGHT)
    rec.set(fighter, stance=Stance.FLED, throughout=False)
    steps.tell(rec, fighter, "prend la fuite.")


@action("combat.concede", final=True)
def concede(rec: Recorder, *, fighter: Fighter) -> None:
    _expect(rec, fighter, Stance.FIGHTING)
    fight = fighter.fight
    rec.require(not fight.has_enemy, "On n’abandonne qu’un défi entre arpenteurs.")
    rec.set(fighter, stance=Stance.CONCEDED)
    steps.tell(rec, fighter, "abandonne.")
    sides = fights.standing_sides(fights.roster(fight))
    if len(sides) < 2:
        end.end_challenge(rec, fight, next(iter(sides), None))


@action("combat.life")
def set_life(rec: Recorder, *, fighter: Fighter, life: int) -> None:
    """Type the PV, as a table that counts them with dice does. Zero is a KO."""
    steps.at_stage(rec, fighter.fight, Fight.Stage.RUNNING)
    steps.set_life(rec, fighter.character, life)


@action("combat.planeswalk", final=True)
def planeswalk(rec: Recorder, *, fighter: Fighter) -> None:
    """Leave in mid-fight. Losses are settled with everyone else's."""
    steps.at_stage(rec, fighter.fight, Fight.Stage.RUNNING)
    rec.require(not fighter.planeswalked, f"{fighter.character.name} a déjà transplané.")
    rec.require(fighter.fight.has_enemy, "Dans un défi, on ne peut qu’abandonner.")
    felled = fighter.took_part and (fighter.knocked_out or fighter.character.is_ko)
    knocked_out = felled and not fighter.fight.is_friendly
    rec.set(fighter, stance=Stance.FLED, throughout=False, knocked_out=knocked_out)
    steps.send_away(rec, fighter)


@action("combat.carry")
def carry(rec: Recorder, *, fighter: Fighter, carrier: Character | None) -> None:
    """Pick up someone who is KO or, without a carrier, abandon them."""
    rec.require(not fighter.fight.is_friendly, "Personne n’est KO dans un combat pour du beurre.")
    participant = fights.participant(fighter)
    if participant is None:
        raise Refusal("On ne porte quelqu’un que pendant un scénario.")
    if carrier:
        presence.carry(rec, participant, carrier)
    else:
        presence.abandon(rec, participant)
