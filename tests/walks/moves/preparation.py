"""Composing, and the library of adversaries."""

from scenarios.prep.actions import wastebasket
from scenarios.prep.adversaries.actions import library
from scenarios.prep.composing.actions import composing
from scenarios.prep.composing.queries import plans
from scenarios.prep.composing.queries.filling import Stall
from scenarios.prep.composing.recipes import Recipe
from scenarios.prep.models import Adversary, Scenario
from shops.models import Shop
from tests.support import ids


def compose(m):
    plan = plans.of(m.campaign, Recipe("", "", "short", "fair", "box", m.rng.randrange(1000)))
    plan.stalls.append(Stall({"name": m.word(), "town": plan.draft.parts["town"].name}, m.picks()))
    return {"campaign": m.campaign, "plan": plan, "scenario_id": ids.drawn(m.ids)}


PREPARATION = {
    composing.compose: compose,
    composing.restock: lambda m: {"shop": m.one(Shop, visited=False), "picks": m.picks()},
    library.discard: lambda m: {"adversary": m.one(Adversary)},
    library.recover: lambda m: {"adversary": m.one(Adversary, retired=True)},
}
DISCARD_A_DRAFT = {wastebasket.discard: lambda m: {"row": m.one(Scenario, recipe__open=True)}}
