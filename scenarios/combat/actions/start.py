"""Starting a fight against the MJ, and changing its terms."""

from collections.abc import Sequence
from typing import Any

from campaigns.models import Campaign
from characters.models import Character
from characters.queries import figures
from rulebook import combat, french
from rulebook.combat import Kind
from scenarios.combat.actions import pieces, steps
from scenarios.combat.models import Fight, Fighter, Piece
from scenarios.combat.queries import fights
from scenarios.play.actions import presence, wounds
from scenarios.play.queries import presence as presence_queries
from scenarios.prep.actions.disclosure import set_revealed
from scenarios.prep.actions.items import next_position
from scenarios.prep.adversaries.actions import enemies
from scenarios.prep.models import Adversary, Item, Scenario
from tables.audience import EVERYONE
from tables.journal import Recorder, action

START = "combat.start"


@action(START)
def start(rec: Recorder, *, item: Item) -> None:
    """A prepared fight, for everyone who is here."""
    rec.require(item.kind == Item.Kind.FIGHT, "Cet élément n’est pas un combat.")
    rec.require(item.scenario.under_way, "Ce scénario n’est pas en cours.")
    item.watch("@fight", "@fight.stage")
    rec.require(not item.fights.filter(stage=Fight.Stage.RUNNING).exists(), "Ce combat a déjà commencé.")
    rec.rule(not item.done, "Ce combat a déjà été gagné.")
    campaign = item.scenario.campaign
    if item.text:
        set_revealed(rec, item, True)
    copied = ("title", "enemy_life", "enemy_starts", "to_the_death", "flight_allowed")
    fight = Fight(campaign=campaign, item=item, **{name: getattr(item, name) for name in copied})
    _open(rec, fight, presence_queries.here(campaign, presence_queries.members(campaign)))
    _lay_out(rec, fight, item)


def _lay_out(rec: Recorder, fight: Fight, enemy: Item | Adversary) -> None:
    rows = enemy.cards.filter(role__in=[Piece.Role.LEADER, Piece.Role.PERMANENT, Piece.Role.REINFORCEMENT])
    rec.create_all([pieces.of_enemy(fight, row.printing, row.role, row.quantity, row.turns) for row in rows])


@action(START)
def improvise(
    rec: Recorder,
    /,
    *,
    campaign: Campaign,
    characters: list[Character],
    kind: str = Kind.ORDINARY,
    title: str = "",
    enemy_life: int = 20,
    adversary: Adversary | None = None,
    **terms: Any,
) -> None:
    """`terms` are enemy_starts, to_the_death, flight_allowed and consequence."""
    rec.require(kind != Kind.DUEL, "Un duel se joue entre arpenteurs.")
    title = title or (adversary.title if adversary else "Escarmouche")
    fight = Fight(campaign=campaign, kind=kind, title=title, enemy_life=enemy_life, **terms)
    if kind == Kind.EXTRAPLANAR:
        _leave_the_plane(rec, fight, characters)
    if kind != Kind.ORDINARY:
        fight.to_the_death = False
    if adversary and kind != Kind.FRIENDLY and (scenario := presence_queries.under_way(campaign)):
        fight.item = _prepare(rec, scenario, fight, adversary)
    _open(rec, fight, characters)
    if adversary and kind != Kind.EXTRAPLANAR:
        _lay_out(rec, fight, adversary)


def _prepare(rec: Recorder, scenario: Scenario, fight: Fight, adversary: Adversary) -> Item:
    """The scenario takes a copy, where the deck, the loot and the reward stay secret as if prepared."""
    scenario.watch("@item")
    agreed = ("title", "enemy_life", "enemy_starts", "to_the_death", "flight_allowed")
    fields = {name: getattr(adversary, name) for name in (*enemies.TERMS, "entry")}
    fields |= {name: fight.peek(name) for name in agreed}
    item = Item(scenario=scenario, kind=Item.Kind.FIGHT, position=next_position(scenario), **fields)
    enemies.equip(rec.create(item), adversary.cards.select_related("printing"))
    return item


@action(START)
def pursue(rec: Recorder, *, fight: Fight, characters: list[Character], enemy_life: int) -> None:
    """Follow the enemy of a fight into the blind eternities. They bring their deck, and nothing else."""
    steps.at_stage(rec, fight, Fight.Stage.SETTLING, Fight.Stage.OVER)
    rec.require(fight.can_be_pursued, "Personne ne s’échappe de ce combat.")
    pursuit = Fight(campaign=fight.campaign, kind=Kind.EXTRAPLANAR, title=fight.title, enemy_life=enemy_life)
    if (item := fight.item) and not item.retired:
        rec.require(item.scenario.under_way, "Ce scénario n’est pas en cours.")
        item.watch("@fight", "@fight.stage")
        rec.require(not item.fights.filter(stage=Fight.Stage.RUNNING).exists(), "La poursuite a commencé.")
        pursuit.item = item
    _leave_the_plane(rec, pursuit, characters)
    _open(rec, pursuit, characters)


def _leave_the_plane(rec: Recorder, fight: Fight, pursuers: Sequence[Character]) -> None:
    least = combat.PURSUIT_LIFE
    rec.rule(fight.peek("enemy_life") >= least, f"Un arpenteur poursuivi repart avec au moins {least} PV.")
    fight.flight_allowed = False
    steps.check_planes(rec, *pursuers)


def _open(rec: Recorder, fight: Fight, characters: Sequence[Character]) -> None:
    rec.require(characters, "Il n’y a personne pour ce combat.")
    campaign = fight.campaign
    dealt = wounds.consume(rec, campaign, fight.item) if fight.kind == Kind.ORDINARY else 0
    fight.scenario = presence_queries.under_way(campaign)
    fight.enemy_life = fight.enemy_starting_life = combat.starting_life(fight.enemy_life, dealt)
    rec.create(fight)
    rec.note(fight=fight.pk, item=fight.item_id, kind=fight.kind, title=fight.title)
    fighters = rec.create_all(
        [Fighter(fight=fight, character=character, position=n) for n, character in enumerate(characters)]
    )
    statuses = figures.deck_statuses(characters, campaign.rules)
    for fighter in fighters:
        character = fighter.character
        rec.require(character.is_active, f"{character.name} n’est pas en jeu.")
        rec.rule(not character.in_fight, f"{character.name} n’a pas terminé son autre combat.")
        deck = fights.first_playable(statuses[character.pk])
        if deck and not character.in_fight and not presence_queries.hindrance(character):
            steps.engage(rec, fighter, deck, throughout=True)
    engaged = [fighter for fighter in fighters if fighter.took_part]
    rec.say(
        f"{fight.label} : {fight.title}{f', avec {fights.names(engaged)}' if engaged else ''}.", to=EVERYONE
    )
    if dealt:
        told = f"{fight.enemy_life} PV, après {french.count(dealt, 'dégât')}"
        rec.say(f"L’adversaire commence à {told}.", to=EVERYONE)


@action("combat.adjust")
def adjust(rec: Recorder, /, *, fight: Fight, enemy_life: int, friendly: bool, **terms: Any) -> None:
    """`terms` are title, enemy_starts, to_the_death, flight_allowed and consequence."""
    steps.at_stage(rec, fight, Fight.Stage.RUNNING)
    rec.require(fight.has_enemy, "Ce combat n’a pas d’adversaire du MJ.")
    kind = fight.kind if fight.kind == Kind.EXTRAPLANAR else Kind.FRIENDLY if friendly else Kind.ORDINARY
    terms["to_the_death"] = terms.get("to_the_death", fight.to_the_death) and kind == Kind.ORDINARY
    delta = enemy_life - fight.enemy_life
    rec.add(fight, "enemy_life", delta)
    if rec.set(fight, kind=kind, **terms) or delta:
        rec.say(f"Le MJ ajuste le combat « {fight.title} » : l’adversaire a {enemy_life} PV.", to=EVERYONE)


@action("combat.arrive")
def arrive(rec: Recorder, *, fight: Fight, character: Character) -> None:
    """Someone who was elsewhere comes to watch, and may then join."""
    steps.at_stage(rec, fight, Fight.Stage.RUNNING)
    rec.require(fight.has_enemy, "On ne rejoint pas un défi déjà commencé.")
    fight.watch("@fighter")
    rec.require(character.is_active, f"{character.name} n’est pas en jeu.")
    rec.require(not fight.fighters.filter(character=character).exists(), f"{character.name} est déjà là.")
    presence.check_able(rec, character)
    position = Fighter.everything.filter(fight=fight).count()
    fighter = rec.create(Fighter(fight=fight, character=character, position=position))
    steps.tell(rec, fighter, "arrive sur les lieux du combat.")
