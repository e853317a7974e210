import uuid

from arpenteur_site.exports.actions.character import load
from arpenteur_site.exports.queries.character import dump
from tests.support.characters import make_character
from tests.support.collection import send, url
from tests.support.play import fresh


def test_visited_plans_are_listed_shown_and_exported(cast):
    hero = make_character(cast, cast.owner, preset="boros")
    origins = {"colours": "W", "home_plane": "Rath"}
    assert "virgules" in send(cast.mj, "origins", hero, 422, visited_planes="x" * 61, **origins)
    send(cast.mj, "origins", hero, visited_planes="ravnica, RAVNICA ; rath et Orvanne", **origins)
    assert fresh(hero).visited_planes == ["Ravnica", "Orvanne"]
    for person, page in ((cast.mj, "origins"), (cast.owner, "sheet"), (cast.owner, "print")):
        assert "Ravnica, Orvanne" in person.read(url(page, hero), {"volet": "notes"})
    load(cast.outsider.actor, campaign=cast.other_campaign, body=dump(fresh(hero)), character_id=uuid.uuid4())
    arrived = cast.other_campaign.characters.get()
    assert (arrived.visited_planes, arrived.preset) == (["Ravnica", "Orvanne"], "boros")
