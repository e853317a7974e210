"""Duels and fights pour du beurre between players, which start once everyone has answered."""

from campaigns.models import Campaign
from characters.models import Character, Deck
from rulebook import french
from rulebook.combat import Kind
from scenarios.combat.actions import steps
from scenarios.combat.models import Fight, Fighter
from scenarios.combat.queries import fights
from scenarios.play.queries import presence
from tables.audience import EVERYONE
from tables.journal import Recorder, action

Stance = Fighter.Stance


@action("combat.challenge")
def challenge(
    rec: Recorder,
    *,
    campaign: Campaign,
    characters: list[Character],
    kind: str = Kind.DUEL,
    challenger: Character | None = None,
    stake: str = "",
) -> None:
    """`characters` go clockwise and include the challenger. Pour du beurre, `stake` is the consequence."""
    rec.require(kind in (Kind.DUEL, Kind.FRIENDLY), "Un défi est un duel ou un combat pour du beurre.")
    rec.require(len(characters) > 1, "Il faut au moins deux arpenteurs pour un défi.")
    waiting = Fighter.objects.filter(fight__stage=Fight.Stage.PROPOSED, fight__retired=False)
    for character in characters:
        campaign.watch("@fight.stage")
        character.watch("@fighter")
        steps.check_free(rec, character)
        rec.require(not waiting.filter(character=character).exists(), f"{character.name} a déjà un défi.")
    fight = Fight(
        campaign=campaign,
        scenario=presence.under_way(campaign),
        kind=kind,
        title=" contre ".join(character.name for character in characters)[:120],
        stage=Fight.Stage.PROPOSED,
        has_enemy=False,
        consequence=stake if kind == Kind.FRIENDLY else "",
    )
    rec.create(fight)
    rec.note(fight=fight.pk)
    fighters = rec.create_all(
        [
            Fighter(fight=fight, character=character, position=n, side=n, stance=Stance.INVITED)
            for n, character in enumerate(characters)
        ]
    )
    how = "en duel" if kind == Kind.DUEL else "pour du beurre"
    others = fights.names([fighter for fighter in fighters if fighter.character != challenger])
    rec.say(
        f"{challenger.name} défie {others} {how}." if challenger else f"Défi {how} : {others}.", to=EVERYONE
    )
    for fighter in fighters:
        if fighter.character == challenger:
            _get_ready(rec, fighter, stake, None)


def _get_ready(rec: Recorder, fighter: Fighter, stake: str, deck: Deck | None) -> None:
    duel = fighter.fight.kind == Kind.DUEL
    name = fighter.character.name
    rec.rule(stake or not duel, f"{name} doit dire ce que sa victoire imposera aux autres.")
    deck = steps.playable_deck(rec, fighter.character, deck)
    rec.set(fighter, stance=Stance.READY, stake=stake if duel else "", deck=deck)
    if fighter.stake:
        rec.say(f"Enjeu {french.of(name)} : « {stake} »", to=EVERYONE, about=fighter.character)


@action("combat.accept", final=True)
def accept(
    rec: Recorder, *, fighter: Fighter, stake: str = "", deck: Deck | None = None, ally: Fighter | None = None
) -> None:
    steps.at_stage(rec, fighter.fight, Fight.Stage.PROPOSED)
    rec.require(fighter.stance == Stance.INVITED, f"{fighter.character.name} a déjà répondu.")
    steps.check_free(rec, fighter.character)
    steps.tell(
        rec, fighter, "relève le défi" + (f", aux côtés {french.of(ally.character.name)}." if ally else ".")
    )
    if ally:
        rec.set(fighter, side=ally.side)
        rec.require(_has_sides(fights.roster(fighter.fight)), "Il faut au moins deux camps.")
    _get_ready(rec, fighter, stake or (ally.stake if ally else ""), deck)
    _begin_if_ready(rec, fighter.fight)


@action("combat.decline", final=True)
def decline(rec: Recorder, *, fighter: Fighter) -> None:
    fight = fighter.fight
    steps.at_stage(rec, fight, Fight.Stage.PROPOSED)
    steps.tell(rec, fighter, "renonce au défi.")
    rec.retire(fighter)
    if _has_sides(fights.roster(fight)):
        _begin_if_ready(rec, fight)
    else:
        rec.set(fight, stage=Fight.Stage.OVER, outcome=Fight.Outcome.DECLINED)


def withdraw_for_good(rec: Recorder, character: Character) -> None:
    """Whoever dies or retires leaves the fights that they were watching, and calls off their challenges."""
    character.watch("@fighter")
    character.campaign.watch("@fight.stage")
    waiting = (Fight.Stage.PROPOSED, Fight.Stage.RUNNING)
    for fighter in Fighter.objects.filter(
        character=character, fight__stage__in=waiting, fight__retired=False
    ):
        rec.retire(fighter)
        if fighter.fight.stage == Fight.Stage.PROPOSED:
            call_off(rec, fighter.fight)


def call_off(rec: Recorder, fight: Fight) -> None:
    rec.set(fight, stage=Fight.Stage.OVER, outcome=Fight.Outcome.DECLINED)
    rec.say(f"Le défi « {fight.title} » reste sans suite.", to=EVERYONE)


def _has_sides(fighters: list[Fighter]) -> bool:
    return len({fighter.side for fighter in fighters}) > 1


def _begin_if_ready(rec: Recorder, fight: Fight) -> None:
    fighters = fights.roster(fight)
    if any(fighter.stance != Stance.READY for fighter in fighters):
        return
    sides: dict[int, list[Fighter]] = {}
    for fighter in fighters:
        sides.setdefault(fighter.side, []).append(fighter)
        # Time has passed since their answer.
        steps.check_free(rec, fighter.character)
        steps.engage(rec, fighter, steps.playable_deck(rec, fighter.character, fighter.deck), throughout=True)
    title = " contre ".join(fights.names(side) for side in sides.values())[:120]
    rec.set(fight, stage=Fight.Stage.RUNNING, title=title)
    # The last answer is the fight's start, which the chronicle looks for.
    rec.entry.kind = "combat.start"
    rec.note(fight=fight.pk, item=None, kind=fight.kind, title=title)
    rec.say(f"{Kind(fight.kind).label} : {title}.", to=EVERYONE)
