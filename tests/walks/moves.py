"""A way to draw arguments for every action of a campaign. `m` is the walk: see `walk.py`."""

from dataclasses import replace
from types import SimpleNamespace

from arpenteur_site.exports.actions import character as character_files
from arpenteur_site.exports.queries.character import dump as dump_character
from campaigns import actions as campaigns
from cards.picks import Pick
from characters.actions import life, status
from characters.collection.actions import barda, decks, giving, recounts, tags
from characters.creation.actions import boons, draft
from characters.creation.queries import steps
from characters.models import (
    Boon,
    Character,
    Condition,
    Contact,
    Copy,
    Deck,
    Recount,
    Skill,
    Subject,
    Title,
    Trade,
)
from characters.party import actions as subjects
from characters.sheet.actions import traits, values
from characters.token import actions as token
from characters.trades import actions as trades
from rulebook.boons import Effect
from rulebook.dice import Dice
from rulebook.harvest import Lot
from rulebook.house import DEFAULT
from rulebook.occupations import Pursuit
from rulebook.terms import BardaState, Characteristic, Origin, Rarity, Upgrade, Zone
from rulebook.trials import Difficulty
from rulebook.upgrades import Purchase
from scenarios.combat.actions import challenges, end, fighters, loot, losses, pieces, start, tokens, turns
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
from scenarios.prep.actions import files, wastebasket
from scenarios.prep.models import Item, Scenario
from scenarios.prep.queries.files import dump
from shops.actions import buying, selling, shops, stock
from shops.models import BardaSale, Shop, Stock
from shops.proposals.actions import hand_starter
from tests.support.characters import ABILITIES
from world.actions import entries
from world.models import EntryCard, WorldEntry

IDENTITY = {"name": "Nouvelle", "race": "Elfe", "classes": ["Ranger"]}
POINTS = {"charisma": 4, "will": 2, "intellect": 2, "luck": 1, "dexterity": 1, "force": 1}


def fight(m, stage="running"):
    return m.one(Fight, stage=stage)


def fighter(m, stage="running", **more):
    return m.one(Fighter, fight__stage=stage, fight__retired=False, **more)


def held(m, **filters):
    copy = m.one(Copy, holder__status="active", **filters)
    return copy.holder, copy


def with_card(name, many=False, **filters):
    def draw(m):
        character, copy = held(m, **filters)
        return {"character": character, name: [copy] if many else copy}

    return draw


def in_deck(m, **filters):
    deck = m.one(Deck)
    return {"deck": deck, "like": m.one(Copy, holder=deck.character_id, zone="reserve", **filters)}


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


def offer(m):
    proposer, copy = held(m, secret=False)
    recipient = m.one(Character, status="active")
    return {
        "proposer": proposer,
        "recipient": recipient,
        "copies": [copy],
        "gold": m.of(0, 400),
        "loan": m.of(True, False),
    }


def reseat(m):
    under_way = m.one(Scenario, state="running")
    seated = list(under_way.participants.all())[::-1]
    return {"scenario": under_way, "seated": seated, "missed": seated[:1]}


def recount(m):
    deck = m.one(Deck)
    pile = deck.character.copies.filter(decks__contains=[deck.pk]).order_by("pk")[1:]
    return {
        "character": deck.character,
        "deck": deck,
        "picks": [*(Pick(c.printing) for c in pile), *m.picks()],
    }


def hero(m, **more):
    return {"character": m.one(Character, status="active"), **more}


def novice(m, **more):
    return {"character": m.one(Character, status__in=["draft", "submitted"]), **more}


def item(m, **filters):
    return m.one(Item, scenario__state="running", **filters)


SHEETS = {
    life.change_life: lambda m: hero(m, delta=m.of(-1, -1, 1, -5, 5, -10, 10, -28)),
    values.give: lambda m: hero(m, gold=m.of(0, 100, -450), xp=m.of(0, 3), life=m.of(0, -4, 6)),
    values.set_values: lambda m: hero(
        m, values=m.of({"life": 9}, {"max_life": 12}, {"gold": 30}, {"mental": 1})
    ),
    values.set_reputation: lambda m: hero(m, plane="Dominaria", points=m.of(0, 1, 3)),
    values.show_mission: lambda m: hero(m, shown=m.of(True, False)),
    boons.grant: lambda m: hero(m, effect=m.of(*Effect), title="Doyenne"),
    boons.withdraw: lambda m: {"boon": m.one(Boon)},
    traits.add: lambda m: hero(
        m,
        **m.of(
            {"model": Title, "fields": {"name": "Preux"}},
            {"model": Contact, "fields": {"name": "Orlo"}},
            {"model": Skill, "fields": {"text": "Nager"}},
        ),
    ),
    traits.change: lambda m: {
        "trait": m.one(Condition),
        "fields": {"visibility": m.of("party", "owner", "mj")},
    },
    traits.remove: lambda m: {"trait": m.one(m.of(Condition, Title, Contact))},
    token.write: lambda m: hero(m, loyalty=m.of(2, 4), unlocked=2, written=ABILITIES),
    campaigns.set_house_rules: lambda m: {
        "campaign": m.campaign,
        "rules": replace(DEFAULT, upkeep=m.of(5, 900)),
    },
    subjects.define: lambda m: {"campaign": m.campaign, "subject": None, "fields": {"name": "Forge"}},
    subjects.count_card: lambda m: {"subject": m.one(Subject), "name": "Choc", "counts": m.of(True, False)},
    subjects.remove: lambda m: {"subject": m.one(Subject)},
    status.leave: lambda m: hero(m, dead=m.of(True, False)),
    status.bring_back: lambda m: {"character": m.one(Character, status__in=["dead", "retired"])},
}
CREATION = {
    draft.begin: lambda m: {"campaign": m.campaign, "seat": m.of(None, m.spare_seat), "identity": IDENTITY},
    draft.set_identity: lambda m: novice(m, identity={**IDENTITY, "classes": [m.of("Guerrier", "Voleur")]}),
    draft.set_origins: lambda m: novice(m, origins={"colours": m.of("G", "WU")}),
    draft.set_points: lambda m: novice(m, points=POINTS),
    draft.pass_step: lambda m: novice(m, step=steps.STORY),
    draft.set_portrait: lambda m: hero(m, data=m.of(None, b"image")),
    hand_starter: lambda m: novice(
        m, lines=[SimpleNamespace(printing=m.cards[0], quantity=40, in_skill=True, characteristic="")]
    ),
    status.submit: novice,
    status.send_back: novice,
    status.accept: novice,
    status.discard: novice,
    status.assign: lambda m: {
        "character": m.one(Character, name="Nouvelle"),
        "seat": m.of(None, m.spare_seat),
    },
    character_files.load: lambda m: {
        "campaign": m.campaign,
        "body": {**dump_character(m.one(Character, status="draft")), "portrait": None},
        "character_id": m.new_id(),
    },
    files.duplicate: lambda m: {"scenario": m.one(Scenario), "scenario_id": m.new_id()},
    files.load: lambda m: {
        "campaign": m.campaign,
        "body": dump(m.one(Scenario, title="Les Salines")),
        "scenario_id": m.new_id(),
    },
    wastebasket.discard: lambda m: {"row": m.one(m.of(Item, Scenario))},
    wastebasket.recover: lambda m: {"row": m.one(m.of(Item, Scenario), retired=True, pk__in=m.prepared)},
}
CARDS = {
    giving.give: lambda m: hero(
        m, picks=m.picks(), origin=Origin.GIFT, zone=m.of(Zone.RESERVE, Zone.BARDA, Zone.ASIDE)
    ),
    giving.take_back: with_card("copies", many=True),
    giving.exchange_aside: lambda m: {
        **with_card("copies", many=True, zone="aside")(m),
        "pick": m.picks()[0],
    },
    barda.set_state: lambda m: {"copy": held(m, zone="barda")[1], "state": m.of(*BardaState)},
    barda.destroy: lambda m: {"copy": held(m, zone="barda")[1]},
    barda.move: lambda m: {
        "copy": held(m, printing__card__is_basic=False)[1],
        "zone": m.of(Zone.RESERVE, Zone.BARDA),
    },
    decks.create: lambda m: (
        lambda deck: {"character": deck.character, "name": m.of("Un", "Deux"), "model": deck}
    )(m.one(Deck)),
    decks.rename: lambda m: {"deck": m.one(Deck), "name": m.of("Un", "Deux")},
    decks.delete: lambda m: {"deck": m.one(Deck)},
    decks.add: lambda m: in_deck(m, decks=[]),
    decks.remove: in_deck,
    decks.fill: lambda m: (lambda drawn: {"deck": drawn["deck"], "copies": [drawn["like"]]})(
        in_deck(m, decks=[])
    ),
    decks.step_land: lambda m: {"deck": m.one(Deck), "colour": "R", "more": m.of(True, False)},
    recounts.submit: recount,
    recounts.accept: lambda m: {"recount": m.one(Recount)},
    recounts.dismiss: lambda m: {"recount": m.one(Recount)},
    tags.tag: lambda m: {
        **with_card("copies", many=True)(m),
        "tags": m.of({"in_skill": False}, {"characteristic": "luck"}, {"defence": 2}),
    },
    tags.tag_for_ally: lambda m: (
        lambda who, ally: {"character": who, "ally": ally, "copies": [ally], "in_skill": True}
    )(*held(m, zone="barda")),
    tags.review: with_card("copies", many=True, reviewed=False),
    tags.link: lambda m: (lambda copy: {"copies": [copy], "targets": {copy.printing.card_id: m.cards[0]}})(
        held(m, printing=m.typed)[1]
    ),
    trades.propose: offer,
    trades.reclaim: lambda m: (lambda who, copy: {"lender": copy.lender, "borrower": who})(
        *held(m, lender__isnull=False)
    ),
    **{
        act: lambda m: {"trade": m.one(Trade, answer="pending")}
        for act in (trades.accept, trades.decline, trades.withdraw)
    },
}
SHOPS = {
    shops.create: lambda m: {"campaign": m.campaign, "name": "Étal", "picks": m.picks(), "is_open": True},
    shops.toggle: lambda m: {"shop": m.one(Shop), "is_open": m.of(True, True, False)},
    shops.discard: lambda m: {"shop": m.one(Shop, name="Étal")},
    shops.restore: lambda m: {"shop": m.one(Shop, retired=True, pk__in=m.made())},
    stock.add_stock: lambda m: {"shop": m.one(Shop), "picks": m.picks()},
    stock.adjust: lambda m: {
        "stock": m.one(Stock),
        **m.of({"more": 1}, {"more": -2}, {"price": 20}, {"hidden": True}),
    },
    stock.remove: lambda m: {"stock": m.one(Stock)},
    stock.restock: lambda m: {"shop": m.one(Shop)},
    stock.scale: lambda m: {
        "shop": m.one(Shop),
        "percent": m.of(-60, 10),
        "character": m.of(None, hero(m)["character"]),
    },
    stock.keep_estimates: lambda m: {"shop": m.one(Shop)},
    stock.haggle: lambda m: hero(m, stock=m.one(Stock), price=m.of(None, 7)),
    buying.buy: lambda m: hero(m, stock=m.one(Stock), quantity=m.of(1, 2)),
    buying.steal: lambda m: hero(m, stock=m.one(Stock)),
    selling.sell: lambda m: {**with_card("copy", printing__in=m.cards)(m), "shop": m.one(Shop)},
    selling.accept: lambda m: {"sale": m.one(BardaSale)},
    selling.drop: lambda m: {"sale": m.one(BardaSale)},
}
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
THEMES = {
    "sheets": SHEETS,
    "creation": CREATION,
    "cards": CARDS,
    "shops": SHOPS,
    "play": PLAY,
    "fights": FIGHTS,
    "endings": ENDINGS,
}
MOVES = {act: draw for theme in THEMES.values() for act, draw in theme.items()}
