"""A whole scenario, worked out before anything is written."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from campaigns.models import Campaign
from cards.models import Printing
from characters.models import Character
from scenarios.prep.composing import material
from scenarios.prep.composing.drafts import Draft
from scenarios.prep.composing.queries import world
from scenarios.prep.composing.queries.filling import Filler, Filling, Stall
from scenarios.prep.composing.recipes import Chooser, Recipe
from scenarios.prep.models import ItemCard, Scenario
from shops.models import Shop
from tables.jobs import running


@dataclass(frozen=True)
class Plan:
    draft: Draft
    heroes: list[Character]
    fillings: dict[str, Filling]  # By piece.
    stalls: list[Stall]
    shops: list[Shop]  # Those that the town already has.


def of(
    campaign: Campaign,
    recipe: Recipe,
    town: str = "",
    named: Mapping[str, Printing] | None = None,
    instead_of: Scenario | None = None,
) -> Plan:
    """Without a plot or a plan, the seed chooses."""
    rng = Random(recipe.seed)
    told = set(campaign.scenarios.values_list("recipe__terms__plot", flat=True))
    untold = [key for key in material.plots() if key not in told]
    plot, plane = rng.choice(untold or list(material.plots())), rng.choice(material.coloured_planes())
    recipe.plot, recipe.plane = recipe.plot or plot, recipe.plane or plane
    heroes = world.heroes(campaign)
    world.draw_on(campaign, recipe, heroes, town, rng)
    draft = Draft(Chooser(recipe, rng, world.taken_names(campaign)))
    filler = Filler(campaign, recipe, rng, named)
    if instead_of:
        reserved = ItemCard.objects.filter(item__scenario=instead_of, item__retired=False)
        filler.supply.free(list(reserved.select_related("printing__card").order_by("pk")))
    shops = list(campaign.shops.filter(town=draft.parts["town"].name, plane=recipe.plane, customer=None))
    fillings = {}
    # The last fight has first pick of the box.
    for done, piece in enumerate(sorted(draft.pieces, key=lambda piece: piece.kind == "fight")[::-1]):
        running.progress("Tirage des cartes", done, len(draft.pieces))
        fillings[piece.key] = filler.fill(piece)
    return Plan(draft, heroes, fillings, filler.stalls(draft, shops), shops)
