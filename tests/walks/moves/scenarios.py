"""Play, fights and endings."""

from cards.picks import Pick
from characters.models import (
    Condition,
    Copy,
    Deck,
)
from characters.sheet.actions import traits
from rulebook.dice import Dice
from rulebook.harvest import Lot
from rulebook.occupations import Pursuit
from rulebook.terms import Characteristic, Rarity, Upgrade
from rulebook.trials import Difficulty
from rulebook.upgrades import Purchase
from scenarios.combat.actions import (
    challenges,
    end,
    fighters,
    loot,
    losses,
    pieces,
    poison,
    start,
    tokens,
    turns,
)
from scenarios.combat.models import Fight, Fighter, Piece
from scenarios.combat.queries import fights
from scenarios.ending.closing import actions as closing
from scenarios.ending.interlude.actions import harvest, mj, occupations, upkeep, xp
from scenarios.ending.models import Debt, Occupation, Pastime, Petition
from scenarios.ending.owed import actions as owed
from scenarios.play.actions import (
    casting,
    damage,
    dice,
    gifts,
    items,
    ongoing,
    presence,
    rewards,
    scenario,
    world,
)
from scenarios.play.models import Attempt, Participant, PlayedCard, Trial
from scenarios.play.queries.damage import Target
from scenarios.play.queries.hand import Hand
from scenarios.prep.models import Scenario
from tests.walks.moves.subjects import fight, fighter, held, hero, item
from world.actions import entries
from world.models import EntryCard, WorldEntry


def play_card(m):
    character, copy = held(m, printing__card__is_basic=False)
    sources = [] if copy.zone == "barda" else Hand(character).propose(copy) or []
    return {"character": character, "copy": copy, "sources": sources, "secret": copy.secret}


def give_back(m):
    loser = fighter(m, "settling", settled=False, discarded__isnull=False)
    return {
        "fighter": loser,
        "copies": list(fights.cards_played_with(loser).order_by("pk")[: fights.cards_owed(loser)]),
    }


def cede(m):
    loser = fighter(m, "settling", won=False, fight__has_enemy=False)
    copy = m.one(Copy, holder=loser.character_id, decks__len__gt=0)
    return {"loser": loser, "winner": m.one(Fighter, fight=loser.fight_id, won=True), "copy": copy}


def reseat(m):
    under_way = m.one(Scenario, state="running")
    seated = list(under_way.participants.all())[::-1]
    return {"scenario": under_way, "seated": seated, "missed": seated[:1]}


PLAY = {
    scenario.start: lambda m: {"scenario": m.one(Scenario, state="draft"), "seated": m.party(2)},
    scenario.join: lambda m: hero(m, scenario=m.one(Scenario, state="running")),
    scenario.reseat: reseat,
    scenario.bring_back: lambda m: {"participant": m.one(Participant, planeswalked=True)},
    scenario.pause: lambda m: {
        "scenario": m.one(Scenario, state__in=["running", "paused"]),
        "paused": m.of(True, False, False),
    },
    items.reveal: lambda m: {"item": item(m), "characters": m.of([], [], m.party(1))},
    items.hide: lambda m: {"item": item(m, revealed=True)},
    items.complete: lambda m: {"item": item(m), "done": m.of(True, False)},
    rewards.reward: lambda m: {"item": item(m, kind="quest"), "recipients": m.party(2)},
    gifts.gold: lambda m: {"recipients": m.party(2), "amount": 61},
    gifts.life: lambda m: {"recipients": m.party(2), "delta": m.of(-7, 4, -20)},
    gifts.cards: lambda m: {"recipients": m.party(1), "picks": m.picks()},
    gifts.condition: lambda m: {
        "recipients": m.party(1),
        "name": m.word(),
        "visibility": m.of("party", "owner", "mj"),
        "until": m.of("", "scene", "scenario"),
    },
    gifts.cure: lambda m: {"ailment": m.one(Condition)},
    gifts.title: lambda m: {"recipients": m.party(1), "name": "Preux"},
    gifts.whisper: lambda m: {"recipients": m.party(1), "text": m.word()},
    dice.ask: lambda m: {
        "campaign": m.campaign,
        "characters": m.party(2),
        "characteristic": "luck",
        "difficulty": Difficulty("d6"),
    },
    dice.answer: lambda m: {"attempts": [m.one(Attempt, outcome="")]},
    dice.close: lambda m: {"trial": m.one(Trial)},
    dice.roll: lambda m: {"name": "MJ", "dice": Dice(6)},
    damage.deal: lambda m: {
        "campaign": m.campaign,
        "power": m.of(2, 9),
        "targets": [
            m.of(Target(m.party(1)[0]), Target(enemy=True), Target(npc=m.one(WorldEntry, max_life__gt=0)))
        ],
    },
    casting.cast: play_card,
    casting.settle: lambda m: {"played": m.one(PlayedCard)},
    world.improvise: lambda m: {
        "campaign": m.campaign,
        "kind": m.of("npc", "place"),
        "name": m.word(),
        "characters": m.of([], m.party(1)),
    },
    world.reveal: lambda m: {"entry": m.one(WorldEntry), "characters": m.of([], m.party(1))},
    world.hide: lambda m: {"entry": m.one(WorldEntry, merged_into=None)},
    world.play_card: lambda m: {
        "card": EntryCard.objects.get(entry__name="Zqorlozq", entry__campaign=m.campaign)
    },
    ongoing.set_end: lambda m: {"row": m.one(Condition, until__gt=""), "until": m.of("", "word", "scene")},
    traits.befriend: lambda m: hero(m, entry=m.one(WorldEntry, kind="npc", merged_into=None)),
    entries.set_state: lambda m: {
        "entry": m.one(WorldEntry, merged_into=None),
        "state": m.of("dead", "alive"),
    },
    entries.set_life: lambda m: {"entry": m.one(WorldEntry, max_life__gt=0), "life": m.of(0, 4)},
    entries.merge: lambda m: {"entry": m.one(WorldEntry), "into": m.one(WorldEntry)},
    entries.separate: lambda m: {"entry": m.one(WorldEntry, merged_into__isnull=False)},
    entries.discard: lambda m: {"entry": m.one(WorldEntry, merged_into=None, max_life=None)},
    entries.recover: lambda m: {"entry": m.one(WorldEntry, retired=True, pk__in=m.made())},
    presence.leave: lambda m: {"participant": m.one(Participant, scenario__state="running")},
    presence.pick_up: lambda m: {
        "participant": m.one(Participant, character__life=0),
        "carrier": m.party(1)[0],
    },
    presence.leave_behind: lambda m: {"participant": m.one(Participant, character__life=0)},
}
FIGHTS = {
    start.start: lambda m: {"item": item(m, kind="fight")},
    start.improvise: lambda m: {
        "campaign": m.campaign,
        "characters": m.party(2),
        "kind": m.of("ordinary", "friendly"),
    },
    start.adjust: lambda m: {"fight": fight(m), "enemy_life": 8, "friendly": False},
    start.arrive: lambda m: hero(m, fight=fight(m)),
    pieces.change_enemy_life: lambda m: {"fight": fight(m), "delta": m.of(-1, -15, 3)},
    poison.poison_enemy: lambda m: {"fight": fight(m), "delta": m.of(1, 9, -1)},
    poison.poison_fighter: lambda m: {"fighter": fighter(m), "delta": m.of(1, 9, -1)},
    start.pursue: lambda m: {
        "fight": m.one(Fight, outcome="won"),
        "characters": m.party(1),
        "enemy_life": 10,
    },
    pieces.deploy: lambda m: {"fight": fight(m), "picks": m.picks(), "role": "reinforcement", "turns": 2},
    pieces.change_counters: lambda m: {"piece": m.one(Piece, place="waiting"), "delta": m.of(1, -1)},
    pieces.move: lambda m: {"piece": m.one(Piece), "place": m.of("in_play", "gone")},
    tokens.change_loyalty: lambda m: {"fighter": fighter(m), "delta": m.of(1, -2)},
    tokens.use_ability: lambda m: {"fighter": fighter(m), "slot": 0},
    tokens.move_token: lambda m: {"fighter": fighter(m), "place": m.of("in_play", "gone")},
    turns.next_turn: lambda m: {"fight": fight(m)},
    turns.serve_skip: lambda m: (lambda one: {"fight": one.fight, "fighter": one})(fighter(m, skips__gt=0)),
    turns.stop_counting: lambda m: {"fight": fight(m)},
    **{
        act: lambda m: {"fighter": fighter(m)}
        for act in (
            fighters.watch,
            fighters.join,
            fighters.withdraw,
            fighters.flee,
            fighters.concede,
            fighters.planeswalk,
        )
    },
    fighters.switch_deck: lambda m: (
        lambda one: {"fighter": one, "deck": m.one(Deck, character=one.character_id)}
    )(fighter(m)),
    fighters.set_life: lambda m: {"fighter": fighter(m), "life": m.of(0, 9, 22)},
    fighters.carry: lambda m: {
        "fighter": fighter(m, character__life=0),
        "carrier": m.of(None, m.party(1)[0]),
    },
    end.finish: lambda m: {"fight": fight(m), "outcome": m.of("won", "won", "lost", "fled")},
    end.award: lambda m: {"fight": fight(m), "side": m.of(0, 1, None)},
    losses.count: lambda m: {
        "fighter": fighter(m, "settling", settled=False),
        "discarded": m.of(0, 8),
        "knocked_out": m.of(True, False),
    },
    losses.give_back: give_back,
    losses.close: lambda m: {"fight": fight(m, "settling")},
    loot.take: lambda m: {"fighter": fighter(m, "settling", won=True), "printing": m.of(*m.cards)},
    loot.take_nothing: lambda m: {"fighter": fighter(m, "settling", won=True)},
    loot.cede: cede,
    challenges.challenge: lambda m: {
        "campaign": m.campaign,
        "characters": m.party(2),
        "kind": m.of("duel", "friendly"),
        "stake": "Une bière",
    },
    challenges.accept: lambda m: {"fighter": fighter(m, "proposed", stance="invited"), "stake": "Une bière"},
    challenges.decline: lambda m: {"fighter": fighter(m, "proposed")},
}
ENDINGS = {
    closing.close: lambda m: {
        "scenario": m.one(Scenario, state="running"),
        "succeeded": True,
        "weeks": 12,
        "plane_card_for": None,
    },
    harvest.harvest: lambda m: hero(m, lots=[Lot("Dominaria", 1, Rarity.COMMON)]),
    upkeep.settle: lambda m: hero(
        m, **m.of({"pay": True}, {"pay": False}, {"points": [Characteristic.LUCK]})
    ),
    xp.spend: lambda m: hero(
        m,
        basket=[
            m.of(
                Purchase(Upgrade.SANTE),
                Purchase(Upgrade.FRUCTIFICATION),
                Purchase(Upgrade.CARRIERE, "Voleur"),
            )
        ],
    ),
    xp.rule_on_career: lambda m: {"petition": m.one(Petition, kind="career"), "accepted": m.of(True, False)},
    occupations.begin: lambda m: hero(
        m,
        pursuit=m.of(Pursuit.PURIFY, Pursuit.RESEARCH, Pursuit.TITLE, Pursuit.WORK),
        subject="Preux",
        detail="Où ?",
        months=m.of(1, None),
    ),
    occupations.pursue: lambda m: {"occupation": m.one(Occupation), "months": 1},
    occupations.rest: hero,
    occupations.give_up: lambda m: {"occupation": m.one(Occupation)},
    occupations.demand: lambda m: {"occupation": m.one(Occupation), "needed": 3, "card_asked": False},
    mj.answer: lambda m: {"petition": m.one(Petition), "text": "Là."},
    mj.add_pastime: lambda m: {"campaign": m.campaign, "name": "Pêcher", "months": 1},
    mj.remove_pastime: lambda m: {"pastime": m.one(Pastime)},
    owed.deliver: lambda m: {"debt": m.one(Debt), "picks": [Pick(m.cards[0])]},
    owed.waive: lambda m: {"debt": m.one(Debt)},
}
