"""What runs inside an installation, to write a release's files or to read its pages."""

from pathlib import Path

from django.db.models import Count
from django.urls import reverse

from campaigns.models import Campaign
from tables.models import Seat
from tests.support.cast import Cast, Person
from tests.support.world import World


def write(folder):
    """The demo has the richest scenario and character; a `World` has a row of every kind."""
    demo = Campaign.objects.get()
    world = World(Cast())
    scenario = demo.scenarios.annotate(size=Count("items")).latest("size")
    character = demo.characters.annotate(size=Count("copies")).latest("size")
    for name, campaign, route, row in (
        ("demo.json.gz", demo, "export_campaign", demo),
        ("campaign.json.gz", world.campaign, "export_campaign", world.campaign),
        ("scenario.json", demo, "prep:export", scenario),
        ("character.json", demo, "export_character", character),
    ):
        response = Person(campaign.mj).get(reverse(route, args=[row.pk]))
        assert response.status_code == 200
        (Path(folder) / name).write_bytes(response.content)


def main_pages(campaign, person):
    """Opens the pages that show most of a campaign, and returns how many."""
    routes = ("play:screen", "campaigns:journal", "ending:chronicle", "characters:party", "shops:list")
    pages = [reverse(route, args=[campaign.pk]) for route in routes]
    pages += [reverse("characters:sheet", args=[each.pk]) for each in campaign.characters.all()]
    for page in pages:
        person.read(page)
    return len(pages)


def every_campaign():
    leaders = Seat.objects.filter(is_mj=True, table__campaign__isnull=False)
    return [main_pages(seat.table.campaign, Person(seat.user)) for seat in leaders]
