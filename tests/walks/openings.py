"""First steps that lead a walk to actions which need a rare state."""

from tests.walks import moves
from tests.walks.moves import (
    challenges,
    decks,
    end,
    fighters,
    gifts,
    loot,
    losses,
    presence,
    scenario,
    selling,
    start,
    trades,
    traits,
)

OPENING_MOVES = {
    challenges.challenge: lambda m: {
        **moves.MOVES[challenges.challenge](m),
        "characters": m.heroes[:2],
        "kind": "duel",
    },
    trades.propose: lambda m: {**moves.offer(m), "gold": 0, "loan": True},
    decks.create: lambda m: {
        "character": m.heroes[0],
        "name": m.word(),
        "model": m.heroes[0].decks.earliest("created_at"),
    },
    end.award: lambda m: {"fight": moves.fight(m), "side": 0},
    selling.sell: lambda m: {**moves.with_card("copy", zone="barda")(m), "shop": m.one(moves.Shop)},
}
DUEL = [(challenges.challenge, "mj"), challenges.accept, challenges.accept]
SALE = (selling.sell, "owner")
OPENINGS = {
    "conceded duel": ("fights", [*DUEL, fighters.concede, losses.count, loot.cede]),
    "awarded duel": ("fights", [*DUEL, end.award, losses.close]),
    "watcher": ("fights", [decks.create, start.start, fighters.switch_deck, fighters.watch]),
    "return": ("play", [presence.leave, scenario.bring_back, gifts.condition, traits.change]),
    "barda sale": ("shops", [SALE, selling.drop, SALE, selling.accept]),
    "loan": ("cards", [trades.propose, trades.accept, trades.reclaim]),
}
