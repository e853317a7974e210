import uuid
from collections.abc import Callable

from django.db import transaction

from arpenteur_site.demo import material
from arpenteur_site.demo.actions import play, prepare
from campaigns.actions import found
from campaigns.models import Campaign
from scenarios.prep.adversaries.actions import enemies
from scenarios.prep.models import Item
from shops.box.actions import handover
from shops.box.queries.handover import pending
from tables.journal import Actor
from tables.models import Seat, User
from voleur.demo import add_finished_game


@transaction.atomic
def build(
    mj: User,
    *,
    player: Callable[[str], User | None] = lambda name: None,
    campaign_id: uuid.UUID | None = None,
) -> Campaign:
    """`player` gives the user of the seat with this name; without one, the seat waits to be claimed."""
    story, cards = material.story(), material.cards(mj)
    campaign = found(mj=mj, name=story["name"], campaign_id=campaign_id)
    if campaign.characters.exists():
        return campaign
    campaign.pitch, campaign.planes = story["pitch"], story["planes"]
    campaign.save(update_fields=["pitch", "planes"])
    lead = Actor(campaign.table.seats.get(is_mj=True))
    for told in story["characters"]:
        seat = Seat.objects.create(table=campaign.table, name=told["player"], user=player(told["player"]))
        prepare.add_character(lead, campaign=campaign, seat=seat, told=told, cards=cards)
    handover.settle(campaign, list(pending(campaign).values_list("pk", flat=True)))
    for told in material.world():
        prepare.add_entry(campaign, told, cards)
    for told in story["shops"]:
        prepare.add_shop(lead, campaign=campaign, told=told, cards=cards)
    played, _ = (prepare.add_scenario(campaign, told, cards) for told in story["scenarios"])
    enemies.shelve(played.items.get(kind=Item.Kind.FIGHT), uuid.uuid4())
    play.play(lead, played, cards)
    add_finished_game(mj)
    return campaign
