"""First steps that lead a walk to actions which need a rare state."""

from characters.collection.actions import decks
from characters.sheet.actions import traits
from characters.trades import actions as trades
from scenarios.combat.actions import challenges, end, fighters, loot, losses, start
from scenarios.play.actions import gifts, presence, scenario
from scenarios.prep.actions import wastebasket
from scenarios.prep.composing.actions import composing
from shops.actions import selling
from shops.models import Shop
from tests.walks.moves import MOVES
from tests.walks.moves.characters import offer
from tests.walks.moves.preparation import DISCARD_A_DRAFT
from tests.walks.moves.subjects import fight, with_card

OPENING_MOVES = {
    **DISCARD_A_DRAFT,
    end.finish: lambda m: {"fight": fight(m), "outcome": "won"},
    challenges.challenge: lambda m: {
        **MOVES[challenges.challenge](m),
        "characters": m.heroes[:2],
        "kind": "duel",
    },
    trades.propose: lambda m: {**offer(m), "gold": 0, "loan": True},
    decks.create: lambda m: {
        "character": m.heroes[0],
        "name": m.word(),
        "model": m.heroes[0].decks.earliest("created_at"),
    },
    end.award: lambda m: {"fight": fight(m), "side": 0},
    selling.sell: lambda m: {**with_card("copy", zone="barda")(m), "shop": m.one(Shop)},
}
DUEL = [(challenges.challenge, "mj"), challenges.accept, challenges.accept]
SALE = (selling.sell, "owner")
OPENINGS = {
    "conceded duel": ("fights", [*DUEL, fighters.concede, losses.count, loot.cede]),
    "awarded duel": ("fights", [*DUEL, end.award, losses.close]),
    "watcher": ("fights", [decks.create, start.start, fighters.switch_deck, fighters.watch]),
    "return": ("play", [presence.leave, scenario.bring_back, gifts.condition, traits.change]),
    "pursuit": ("fights", [start.start, end.finish, losses.close, (start.pursue, "mj")]),
    "draft": ("shops", [(composing.compose, "mj"), composing.restock, wastebasket.discard]),
    "barda sale": ("shops", [SALE, selling.drop, SALE, selling.accept]),
    "loan": ("cards", [trades.propose, trades.accept, trades.reclaim]),
}
