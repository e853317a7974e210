"""The table's shared screen."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse

from campaigns import access
from campaigns.access import Viewer
from scenarios.play.queries import items, ongoing, party, presence, recap, tests
from scenarios.play.queries import tv as tv_queries
from scenarios.prep.models import Scenario
from tables.journal import history
from tables.models import Seat

LINES = 4


def tv(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    campaign = access.member(request, campaign_id).campaign
    # Whoever opens it, it reads as a seat that owns nothing, and leaves their messages for another page.
    onlooker = Seat(table=campaign.table)
    scenario = presence.under_way(campaign)
    story = items.story(scenario, onlooker, None) if scenario else None
    present = [each for each in presence.members(campaign) if each.participant or not campaign.in_scenario]
    boards = tests.boards(campaign, onlooker)
    roll = tv_queries.latest_roll(campaign, onlooker)
    latest = history.recent(onlooker, limit=LINES)
    context = {
        "scenario": scenario
        and {
            **{name: getattr(scenario, name) for name in ("title", "plane", "pitch")},
            "paused": scenario.state == Scenario.State.PAUSED,
        },
        "story": story,
        "handout": tv_queries.handout(story),
        "recap": scenario and recap.of(scenario, onlooker, None),
        "party": party.companions(present, onlooker),
        "ongoing": ongoing.seen_by(onlooker),
        "boards": boards,
        "testing": any(board.waiting for board in boards),
        "roll": roll,
        "items": [item for item in latest if not (roll and item.id == roll.pk)],
        "messages": [],
    }
    return Viewer(request, campaign, onlooker).render("scenarios/play/tv.html", context)
