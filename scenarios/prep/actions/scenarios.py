from uuid import UUID

from django.db import transaction

from campaigns.models import Campaign
from scenarios.prep.actions.items import changed, set_field
from scenarios.prep.models import Item, Scenario
from shops.models import Shop
from tables.journal.acting import lock


@transaction.atomic
def create_scenario(*, campaign: Campaign, scenario_id: UUID, title: str, plane: str) -> Scenario:
    scenario, created = Scenario.everything.get_or_create(
        pk=scenario_id, campaign=campaign, defaults={"title": title, "plane": plane}
    )
    if created:
        Item.objects.create(scenario=scenario, kind=Item.Kind.QUEST, title="Quête principale", is_main=True)
    changed(scenario)
    return scenario


def set_shop(scenario: Scenario, shop: Shop, included: bool) -> None:
    (scenario.shops.add if included else scenario.shops.remove)(shop)
    changed(scenario)


@transaction.atomic
def check_mission(scenario: Scenario, character_id: UUID, checked: bool) -> None:
    lock(scenario.campaign_id, scenario)
    others = [other for other in scenario.missions_checked if other != character_id]
    set_field(scenario, "missions_checked", [*others, character_id] if checked else others)
