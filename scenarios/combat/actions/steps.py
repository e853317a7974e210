"""Steps that several actions of a fight share."""

from characters.actions import effects
from characters.models import Character, Deck
from characters.queries import figures
from rulebook import combat, french
from rulebook.terms import BardaState, Zone
from scenarios.combat.models import Fight, Fighter, Piece
from scenarios.combat.queries import fights
from scenarios.play.actions import presence
from tables.audience import EVERYONE
from tables.journal import Recorder

_WRONG_STAGE: dict[str, str] = {
    Fight.Stage.PROPOSED: "Ce combat n’a pas encore commencé.",
    Fight.Stage.RUNNING: "Ce combat est en cours.",
    Fight.Stage.SETTLING: "Ce combat est fini : il reste à régler pertes et butin.",
    Fight.Stage.OVER: "Ce combat est terminé.",
}


def at_stage(rec: Recorder, fight: Fight, *stages: str) -> None:
    rec.require(fight.stage in stages, _WRONG_STAGE[fight.stage])
    rec.rely(fight, "stage")


def tell(rec: Recorder, fighter: Fighter, text: str, *, formality: bool = False) -> None:
    """A public line that starts with the character's name."""
    rec.say(f"{fighter.character.name} {text}", to=EVERYONE, about=fighter.character, formality=formality)


def check_free(rec: Recorder, character: Character) -> None:
    rec.require(not character.in_fight, f"{character.name} n’a pas terminé son autre combat.")
    rec.require(not character.is_ko, f"{character.name} est KO et ne peut pas combattre avant des soins.")
    presence.check_able(rec, character)


def check_planes(rec: Recorder, *pursuers: Character) -> None:
    """Names everyone who lacks them: the MJ who overrules it does so for all."""
    for character in pursuers:
        character.watch("@kit")
    short = french.listing(
        f"{character.name} en a {held}"
        for character, held in fights.planes_held(pursuers)
        if held < combat.PURSUIT_PLANES
    )
    rec.rule(not short, f"Il faut {combat.PURSUIT_PLANES} cartes de plan pour une poursuite : {short}.")


def playable_deck(rec: Recorder, character: Character, wanted: Deck | None = None) -> Deck | None:
    """The deck wanted, or else the first playable one. The MJ may force any deck, or none."""
    statuses = figures.deck_statuses([character], character.campaign.rules)[character.pk]
    if wanted is None:
        deck = fights.first_playable(statuses)
        rec.rule(deck, f"{character.name} n’a pas de deck légal et ne peut que regarder.")
        return deck or next((status.deck for status in statuses), None)
    found = [status for status in statuses if status.deck.pk == wanted.pk]
    rec.require(found, f"Ce deck n’est pas celui {french.of(character.name)}.")
    rec.rule(not found[0].ally_absent, f"Le deck « {wanted.name} » ne se joue pas sans son allié.")
    fixes = " ; ".join(found[0].legality.fixes)
    rec.rule(found[0].legality.legal, f"Le deck « {wanted.name} » est illégal : {fixes}.")
    return wanted


def engage(rec: Recorder, fighter: Fighter, deck: Deck | None, *, throughout: bool) -> None:
    """Enter a fight for the first time: token at its base loyalty, barda in the command zone."""
    character = fighter.character
    rec.set(character, in_fight=True)
    rec.set(
        fighter,
        stance=Fighter.Stance.FIGHTING,
        deck=deck,
        took_part=True,
        throughout=throughout,
        life_before=character.life,
        loyalty=character.token_loyalty,
    )
    character.watch("@kit")
    barda = character.copies.filter(zone=Zone.BARDA, barda_state=BardaState.PRESENT)
    shared = {"fight_id": fighter.fight_id, "fighter": fighter, "role": Piece.Role.BARDA}
    rec.create_all([Piece(copy=copy, printing_id=copy.printing_id, **shared) for copy in barda])


def set_life(rec: Recorder, character: Character, life: int, reason: str = "") -> None:
    effects.change_life(rec, character, life - character.life, reason)


def release(rec: Recorder, character: Character) -> None:
    """Out of the fight: PV above the maximum fall back to it, and decks can change again."""
    effects.cap_life(rec, character, "retour au maximum")
    rec.set(character, in_fight=False)


def mark_knockout(rec: Recorder, character: Character) -> None:
    """A KO counts for the losses, even if it is healed before the fight ends."""
    if character.in_fight:
        fighting = Fighter.objects.filter(
            character=character, took_part=True, fight__stage=Fight.Stage.RUNNING
        )
        for fighter in fighting.select_related("fight"):
            at_stage(rec, fighter.fight, Fight.Stage.RUNNING)
            rec.set(fighter, knocked_out=not fighter.fight.is_friendly)


def send_away(rec: Recorder, fighter: Fighter) -> None:
    rec.set(fighter, planeswalked=True)
    participant = fights.participant(fighter)
    if participant and not participant.planeswalked:
        presence.planeswalk(rec, participant)
    else:
        tell(rec, fighter, "transplane.")


def close_if_done(rec: Recorder, fight: Fight) -> None:
    fighters = fights.roster(fight)
    if not any(fighter.owes_losses or fighter.loot_rank for fighter in fighters):
        rec.set(fight, stage=Fight.Stage.OVER)
        for fighter in fighters:
            for name in ("settled", "looted", "discarded"):
                rec.rely(fighter, name)
