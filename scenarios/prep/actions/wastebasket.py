"""Deleting only retires a row, so that it can come back."""

from uuid import UUID

from scenarios.prep.actions import disclosure, items
from scenarios.prep.models import Item, Scenario
from shops.models import Shop, Stock
from tables.audience import MJ_ONLY
from tables.journal import Recorder, action
from tables.models import Change
from world import access as world
from world.models import WorldEntry


@action("prep.discard")
def discard(rec: Recorder, *, row: Scenario | Item) -> None:
    throw_away(rec, row)


def throw_away(rec: Recorder, row: Scenario | Item) -> None:
    if isinstance(row, Scenario):
        played = "Un scénario commencé fait partie de la campagne : il ne se supprime pas."
        rec.require(row.state == Scenario.State.DRAFT, played)
        _retire_what_came_with(rec, row)
    rec.retire(row)
    if isinstance(row, Item):
        rec.rely(row.scenario)  # An item is made outside the journal, by whatever made its scenario.
        disclosure.follow(rec, row)
    rec.signal(*row.topics(), to=items.readers(row))
    rec.say(f"« {row.title} » passe à la corbeille.", to=MJ_ONLY)


def _retire_what_came_with(rec: Recorder, scenario: Scenario) -> None:
    """The shops and entries of a composed draft, unless the campaign has taken them up."""
    others = Scenario.objects.filter(campaign=scenario.campaign_id).exclude(pk=scenario.pk)
    campaign = scenario.campaign
    shops = campaign.shops.filter(pk__in=scenario.recipe.get("shops", ())).exclude(scenarios__in=others)
    rec.retire(*(shop for shop in shops if not shop.visited))
    made = list(campaign.world.filter(pk__in=scenario.recipe.get("entries", {}).values(), merged_into=None))
    used = {
        *Item.objects.filter(scenario__in=others, entry__in=made).values_list("entry", flat=True),
        *(UUID(pk) for cast in others.values_list("recipe__cast", flat=True) for pk in cast or ()),
        *campaign.adversaries.values_list("entry", flat=True),
        *(pk for pair in campaign.shops.values_list("place", "keeper_entry") for pk in pair),
        *campaign.world.filter(merged_into__in=made).values_list("merged_into", flat=True),
    }
    idle = [entry for entry in made if entry.pk not in used and world.readers(entry) == MJ_ONLY]
    homes = set(campaign.world.exclude(pk__in=[entry.pk for entry in idle]).values_list("parent", flat=True))
    rec.retire(*(entry for entry in idle if entry.pk not in homes))


@action("prep.recover")
def recover(rec: Recorder, *, row: Scenario | Item) -> None:
    if isinstance(row, Scenario):
        # Undoing an import takes its shops away with it.
        retirings = Change.objects.filter(field="retired", after=True)
        with_it = retirings.filter(entry__in=retirings.filter(subject=row.pk).values("entry"))
        rec.restore(*Shop.everything.filter(scenarios=row, pk__in=with_it.values("subject")))
        rec.restore(*Stock.everything.filter(shop__scenarios=row, pk__in=with_it.values("subject")))
        cited = row.recipe.get("entries", {}).values()
        rec.restore(
            *WorldEntry.everything.filter(campaign=row.campaign_id, pk__in=cited).filter(
                pk__in=with_it.values("subject")
            )
        )
    elif row.is_main and row.scenario.items.filter(is_main=True).exclude(pk=row.pk).exists():
        Item.everything.filter(pk=row.pk).update(is_main=False)
    rec.restore(row)
    if isinstance(row, Item):
        rec.rely(row.scenario)  # An item is made outside the journal, by whatever made its scenario.
        disclosure.follow(rec, row)
    rec.signal(*row.topics(), to=items.readers(row))
    rec.say(f"« {row.title} » sort de la corbeille.", to=MJ_ONLY)
