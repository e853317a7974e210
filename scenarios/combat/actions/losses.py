"""Counting graveyard and exile, and giving cards back to the MJ."""

from collections.abc import Sequence

from characters import audiences
from characters.actions import holdings
from characters.models import Character, Copy
from characters.queries import figures
from rulebook import french
from scenarios.combat.actions import steps
from scenarios.combat.models import Fight, Fighter
from scenarios.combat.queries import fights
from scenarios.play.queries import presence
from tables.audience import EVERYONE
from tables.journal import Recorder, action


def _check_owing(rec: Recorder, fighter: Fighter) -> None:
    steps.at_stage(rec, fighter.fight, Fight.Stage.SETTLING)
    rec.require(fighter.owes_losses, f"{fighter.character.name} n’a pas de pertes à régler.")


@action("combat.count", final=True)
def count(
    rec: Recorder,
    *,
    fighter: Fighter,
    discarded: int,
    life: int | None = None,
    knocked_out: bool = False,
    planeswalks: bool = False,
) -> None:
    """State how the fight ended for one character. With nothing to lose, that settles it."""
    _check_owing(rec, fighter)
    character = fighter.character
    if life is not None:
        felled = fighter.knocked_out and character.is_ko
        rec.rule(not (felled and life), f"{character.name} a fini le combat KO, à 0 PV.")
        steps.set_life(rec, character, life, "fin du combat")
    knocked_out = knocked_out or character.is_ko
    if fighter.knocked_out and not knocked_out:
        rec.rule(False, f"{character.name} a été KO pendant ce combat.")
    rec.set(fighter, discarded=discarded, knocked_out=knocked_out)
    if planeswalks and not fighter.planeswalked:
        steps.send_away(rec, fighter)
    owed = fights.cards_owed(fighter)
    verdict = f"{french.count(owed, 'carte')} à rendre" if owed else "aucune perte"
    text = f"{character.name} compte {french.count(discarded, 'carte')} au cimetière et en exil : {verdict}."
    rec.say(text, to=audiences.belongings(character), about=character)
    rec.signal("combat", to=EVERYONE)
    if not owed:
        _settle(rec, fighter)
        steps.close_if_done(rec, fighter.fight)


@action("combat.losses", final=True)
def give_back(rec: Recorder, *, fighter: Fighter, copies: list[Copy]) -> None:
    _check_owing(rec, fighter)
    rec.require(fighter.discarded is not None, "Compte d’abord le cimetière et l’exil.")
    rec.rely(fighter, "discarded")
    character = fighter.character
    owed = fights.cards_owed(fighter)
    rec.rule(len(copies) == owed, f"Il faut rendre {french.count(owed, 'carte')}, pas {len(copies)}.")
    in_deck = fights.cards_played_with(fighter).filter(pk__in=[copy.pk for copy in copies]).count()
    rec.rule(in_deck == len(copies), "Les pertes se prennent dans le deck joué, jamais dans le barda.")
    if copies:
        holdings.take(rec, character, copies, Copy.Fate.LOST)
        rec.add(fighter, "lost", len(copies))
        text = f"{character.name} perd {holdings.describe(copies)}."
        rec.say(text, to=holdings.readers(character, copies), about=character)
        _tell_lenders(rec, character, copies)
        warn_if_illegal(rec, character, copies)
    _settle(rec, fighter)
    steps.close_if_done(rec, fighter.fight)


def _tell_lenders(rec: Recorder, character: Character, copies: Sequence[Copy]) -> None:
    for lender in Character.objects.filter(pk__in=[copy.lender_id for copy in copies if copy.lender_id]):
        lent = holdings.describe(copy for copy in copies if copy.lender_id == lender.pk)
        text = f"{character.name} a perdu au combat un prêt {french.of(lender.name)} : {lent}."
        rec.say(text, to=audiences.private(lender), about=lender)


def warn_if_illegal(rec: Recorder, character: Character, gone: Sequence[Copy]) -> None:
    for status in figures.deck_statuses([character], character.campaign.rules)[character.pk]:
        if not status.legality.legal and any(status.deck.pk in copy.decks for copy in gone):
            deck = f"Le deck « {status.deck.name} » {french.of(character.name)}"
            text = f"{deck} est illégal : {' ; '.join(status.legality.fixes)}."
            rec.say(text, to=audiences.belongings(character), about=character)


def _settle(rec: Recorder, fighter: Fighter) -> None:
    rec.set(fighter, settled=True)
    steps.release(rec, fighter.character)
    steps.tell(rec, fighter, "a réglé ses pertes.", formality=True)


@action("combat.close")
def close(rec: Recorder, *, fight: Fight) -> None:
    """The MJ stops waiting: loot not yet taken is passed, and losses not yet settled are waived."""
    steps.at_stage(rec, fight, Fight.Stage.SETTLING)
    fighters = fights.roster(fight)
    owing = [fighter for fighter in fighters if fighter.owes_losses]
    rec.rule(not owing, f"Des pertes restent à régler, et seraient effacées : {fights.names(owing)}.")
    rec.say(f"Le MJ clôt le combat « {fight.title} ».", to=EVERYONE)
    for fighter in owing:
        rec.set(fighter, settled=True)
        steps.release(rec, fighter.character)
    rec.set_all([fighter for fighter in fighters if fighter.loot_rank], looted=True)
    steps.close_if_done(rec, fight)


def charge_for_leaving(rec: Recorder, character: Character) -> None:
    """Planeswalking while still KO from a fight costs its extra cards, even once that fight is settled."""
    character.watch("@fighter", "@fighter.took_part")
    fought = Fighter.objects.filter(character=character, took_part=True, fight__retired=False)
    fighter = fought.select_related("fight").order_by("created_at").last()
    if fighter is None or not fighter.fight.outcome or not fights.participant(fighter):
        return
    healed = not character.is_ko or presence.healed_since(character.pk, fighter, "settled")
    if healed or not fighter.knocked_out or fighter.planeswalked:
        if fighter.loot_rank:
            rec.set(fighter, looted=True)
            steps.close_if_done(rec, fighter.fight)
        return
    rec.set(fighter, planeswalked=True)
    if owed := fights.cards_owed(fighter):
        rec.set(fighter, settled=False)
        rec.set(character, in_fight=True)
        rec.set(fighter.fight, stage=Fight.Stage.SETTLING)
        text = f"Transplaner après un KO coûte encore {french.count(owed, 'carte')} à {character.name}."
        rec.say(text, to=audiences.belongings(character), about=character)
    else:
        steps.close_if_done(rec, fighter.fight)
