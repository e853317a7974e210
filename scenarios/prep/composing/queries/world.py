"""What a draft takes from its campaign."""

from random import Random

from campaigns.models import Campaign
from characters.models import Character
from rulebook import french
from scenarios.prep.composing import material
from scenarios.prep.composing.recipes import IN_TOWN, SITES, Recipe
from scenarios.prep.composing.wording import Name, plain
from world.models import WorldEntry
from world.queries import entries

_FOES = (WorldEntry.Attitude.HOSTILE, WorldEntry.Attitude.WARY)
_REMEMBERED = 3
_LONGEST_MISSION = 300


def taken_names(campaign: Campaign) -> set[str]:
    keys = {key for keys in campaign.world.values_list("keys", flat=True) for key in keys}
    return keys | set(map(french.fold, campaign.characters.values_list("name", flat=True)))


def heroes(campaign: Campaign) -> list[Character]:
    party = campaign.characters.filter(status=Character.Status.ACTIVE)
    return list(party.select_related("writings").order_by("created_at"))


def draw_on(campaign: Campaign, recipe: Recipe, party: list[Character], town: str, rng: Random) -> None:
    """Give the recipe the party, the town and those of its places that exist, a friend and an enemy."""
    recipe.heroes = [
        [one.name, plain(" ".join(one.writings.mission.split()))[:_LONGEST_MISSION]] for one in party
    ]
    if recipe.plot == material.INTRODUCTION:
        return
    latest = campaign.scenarios.order_by("-created_at").values_list("recipe__terms__asides", flat=True)
    recipe.worn = sorted({title for asides in latest[:_REMEMBERED] if asides for title in asides.values()})
    here = campaign.world.filter(plane=recipe.plane, merged_into=None, state=WorldEntry.State.ALIVE)
    if town:
        known = entries.named(campaign.pk, town, [WorldEntry.Kind.PLACE], recipe.plane)
        recipe.cast["town"] = [known.name if known else town, ""]
        recipe.known["town"] = recipe.cast["town"][0]
        homes = {row.folded: row.parent_id for row in here.filter(kind=WorldEntry.Kind.PLACE)}
        for part in SITES[1:] if known else ():
            home = known.pk if known and part in IN_TOWN else None
            for name in material.colour(recipe.plane)["sites"][part]:
                for one in (name, f"{name} {Name(recipe.known['town']):de}"):
                    if homes.get(french.fold(Name(one).bare), False) == home:
                        recipe.cast[part], recipe.known[part] = [one, ""], one
    met = here.filter(meetings__retired=False).distinct()
    friends = met.filter(kind=WorldEntry.Kind.NPC).exclude(attitude__in=_FOES)
    armed = here.filter(adversaries__retired=False).distinct()
    foes = met.filter(attitude=WorldEntry.Attitude.HOSTILE).exclude(kind=WorldEntry.Kind.PLACE)
    for part, found in (("enemy", armed or foes), ("friend", friends)):
        if names := sorted({row.name for row in found} - set(recipe.known.values())):
            recipe.known[part] = rng.choice(names)


def plane_of(campaign: Campaign, town: str) -> str:
    found = entries.named(campaign.pk, town, [WorldEntry.Kind.PLACE]) if town else None
    return found.plane if found else ""
