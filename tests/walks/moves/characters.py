"""Sheets, creation, cards and shops."""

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
from characters.presets import actions as presets
from characters.sheet.actions import traits, values
from characters.token import actions as token
from characters.trades import actions as trades
from rulebook.boons import Effect
from rulebook.house import DEFAULT
from rulebook.terms import BardaState, Origin, Zone
from scenarios.prep.actions import files, wastebasket
from scenarios.prep.models import Item, Scenario
from scenarios.prep.queries.files import dump
from shops.actions import buying, selling, shops, stock
from shops.models import BardaSale, Shop, Stock
from shops.proposals.actions import hand_starter
from tests.support import ids
from tests.support.characters import ABILITIES
from tests.walks.moves.subjects import held, hero, novice, with_card

IDENTITY = {"name": "Nouvelle", "race": "Elfe", "classes": ["Ranger"]}
POINTS = {"charisma": 4, "will": 2, "intellect": 2, "luck": 1, "dexterity": 1, "force": 1}


def in_deck(m, **filters):
    deck = m.one(Deck)
    return {"deck": deck, "like": m.one(Copy, holder=deck.character_id, zone="reserve", **filters)}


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


def recount(m):
    deck = m.one(Deck)
    pile = deck.character.copies.filter(decks__contains=[deck.pk]).order_by("pk")[1:]
    return {
        "character": deck.character,
        "deck": deck,
        "picks": [*(Pick(c.printing) for c in pile), *m.picks()],
    }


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
    presets.add: lambda m: {"campaign": m.campaign, "keys": [m.of("boros", "krov")]},
    presets.take: lambda m: {"campaign": m.campaign, "key": m.of("boros", "krov"), "seat": m.spare_seat},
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
        "character_id": ids.drawn(m.ids),
    },
    files.duplicate: lambda m: {"scenario": m.one(Scenario), "scenario_id": ids.drawn(m.ids)},
    files.load: lambda m: {
        "campaign": m.campaign,
        "body": dump(m.one(Scenario, title="Les Salines")),
        "scenario_id": ids.drawn(m.ids),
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
    decks.propose_bonuses: lambda m: {"deck": m.one(Deck)},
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
    stock.substitute: lambda m: {"stock": m.one(Stock), "pick": m.picks()[0]},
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
