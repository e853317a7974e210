"""How a fight ends. Losses and loot follow, on each phone."""

from collections.abc import Sequence

from characters.queries import figures
from rulebook import french
from rulebook.combat import Kind
from scenarios.combat.actions import steps
from scenarios.combat.models import Fight, Fighter
from scenarios.combat.queries import fights
from scenarios.play.actions import presence, rewards
from scenarios.play.queries import presence as presence_queries
from scenarios.play.queries import rewards as reward_queries
from tables.audience import EVERYONE
from tables.journal import Recorder, action

END = "combat.end"
NO_FLIGHT = "La fuite n’est pas permise dans ce combat."
Outcome = Fight.Outcome
Stance = Fighter.Stance


@action(END)
def finish(rec: Recorder, *, fight: Fight, outcome: str, pay: bool = True) -> None:
    """End a fight against the MJ. A defeat knocks out whoever was still fighting."""
    steps.at_stage(rec, fight, Fight.Stage.RUNNING)
    rec.require(fight.has_enemy, "Dans un défi, c’est un camp qui l’emporte.")
    fighters = fights.roster(fight)
    engaged = [fighter for fighter in fighters if fighter.took_part]
    rec.rule(outcome != Outcome.FLED or fight.flight_allowed, NO_FLIGHT)
    rec.rule(outcome != Outcome.WON or engaged, "Personne n’a combattu.")
    rec.say(f"{Outcome(outcome).label} : {fight.title}.", to=EVERYONE)
    if outcome == Outcome.LOST and not fight.is_friendly:
        _defeat(rec, fight, fighters)
    _conclude(rec, fight, fighters, outcome, engaged if outcome == Outcome.WON else [])
    if outcome == Outcome.WON and fight.item and not fight.item.retired:
        item = fight.item
        rec.set(item, done=True)
        recipients = [fighter.character for fighter in engaged if not fighter.planeswalked]
        if (
            pay
            and recipients
            and not item.paid
            and reward_queries.summary(item, len(reward_queries.cards_of(item)))
        ):
            rewards.pay(rec, item, recipients)


def _defeat(rec: Recorder, fight: Fight, fighters: Sequence[Fighter]) -> None:
    bystanders = [
        row
        for row in fighters
        if not row.character.is_ko and row.stance in (Stance.WATCHING, Stance.WITHDRAWN)
    ]
    statuses = figures.deck_statuses([row.character for row in bystanders], fight.campaign.rules)
    for row in bystanders:
        if fight.flight_allowed:
            rec.set(row, stance=Stance.FLED)
            steps.tell(rec, row, "prend la fuite.")
        else:
            able = row.took_part or fights.first_playable(statuses[row.character_id])
            rec.rule(not able, f"{row.character.name} ne peut pas fuir et doit d’abord rejoindre le combat.")
    for row in fighters:
        if row.stance != Stance.FLED:
            steps.set_life(rec, row.character, 0)
    remaining = [row for row in fighters if not row.planeswalked]
    if fight.kind == Kind.EXTRAPLANAR:
        for row in remaining:
            if row.character.is_ko and (participant := fights.participant(row)):
                rec.set(participant, stranded=True)
                steps.tell(rec, row, "erre dans les éternités aveugles jusqu’à la fin du scénario.")
    elif fight.to_the_death and not any(not row.character.is_ko for row in remaining):
        for row in remaining:
            steps.send_away(rec, row)
        _fail_scenario(rec, fight)


def _fail_scenario(rec: Recorder, fight: Fight) -> None:
    """Unless part of the party is standing somewhere else."""
    if not (fight.scenario and fight.scenario.under_way):
        return
    left = [
        member
        for member in presence_queries.members(fight.campaign)
        if member.participant and not member.gone
    ]
    if any(not member.character.is_ko for member in left):
        return
    for member in left:
        if member.participant:
            presence.planeswalk(rec, member.participant)
    rec.set(fight.scenario, succeeded=False)
    rec.say("Tout le groupe est tombé dans un combat à mort : le scénario est un échec.", to=EVERYONE)


@action(END, final=True)
def award(rec: Recorder, *, fight: Fight, side: int | None) -> None:
    """End a fight between players. No side is a draw."""
    steps.at_stage(rec, fight, Fight.Stage.RUNNING)
    rec.require(not fight.has_enemy, "Ce combat oppose le groupe au MJ.")
    fighters = fights.roster(fight)
    rec.require(side is None or any(row.side == side for row in fighters), "Ce camp n’existe pas.")
    decided = fights.standing_sides(fighters) == ({side} if side is not None else set())
    rec.require(decided or rec.seat.is_mj, "Le combat continue : il faut un KO ou un abandon.")
    end_challenge(rec, fight, side)


def end_challenge(rec: Recorder, fight: Fight, side: int | None) -> None:
    fighters = fights.roster(fight)
    winners = [fighter for fighter in fighters if fighter.side == side]
    rec.entry.kind = END
    if winners:
        rec.say(f"{fight.title} : victoire {french.of(fights.names(winners))}.", to=EVERYONE)
    else:
        rec.say(f"{fight.title} : pas de vainqueur.", to=EVERYONE)
    for stake in dict.fromkeys(fighter.stake for fighter in winners if fighter.stake):
        rec.say(f"L’enjeu s’impose : « {stake} »", to=EVERYONE)
    _conclude(rec, fight, fighters, Outcome.WON if winners else Outcome.DRAW, winners)


def _conclude(
    rec: Recorder, fight: Fight, fighters: Sequence[Fighter], outcome: str, winners: Sequence[Fighter]
) -> None:
    rec.set(fight, stage=Fight.Stage.SETTLING, outcome=outcome)
    rec.set_all(winners, won=True)
    rec.note(fight=fight.pk, item=fight.item_id, kind=fight.kind, title=fight.title, outcome=outcome)
    rec.note(winners=[fighter.character_id for fighter in winners])
    if fight.is_friendly and fight.consequence and outcome != Outcome.DRAW:
        rec.say(f"Conséquence pour le perdant : « {fight.consequence} »", to=EVERYONE)
    for fighter in fighters:
        rec.rely(fighter, "stance")
        rec.rely(fighter, "deck")
        if fighter.took_part and fight.is_friendly:
            steps.set_life(rec, fighter.character, fighter.life_before, "pour du beurre")
            steps.release(rec, fighter.character)
            rec.set(fighter, settled=True, looted=True)
        elif fighter.took_part and fighter.character.is_ko:
            rec.set(fighter, knocked_out=True)
    steps.close_if_done(rec, fight)
