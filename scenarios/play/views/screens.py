"""The MJ's play screen, and a player's Table tab."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns import access
from campaigns.access import Viewer
from campaigns.models import Campaign
from scenarios.play.queries import items, ongoing, played_cards, presence, recap, shops, tests, wounds
from scenarios.play.queries import party as party_queries
from scenarios.prep.models import Scenario
from tables.journal import history
from tables.live.regions import wants_only
from tables.models import Seat
from tables.prepared.ahead import read_ahead

QUICK_DICE = ((4, "4"), (6, "6"), (8, "8"), (10, "1"), (12, "2"), (20, "0"))  # Each with its key.
# All that a tap on PV or a purchase can change, and so all that is drawn again for one.
TAP_REGIONS = ("desk-party", "party", "latest")


@read_ahead
def screen(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = access.member(request, campaign_id)
    if not viewer.is_mj:
        return redirect("play:table", campaign_id)
    campaign = viewer.campaign
    scenario = presence.under_way(campaign)
    members = presence.members(campaign)
    dossiers = party_queries.dossiers(members, viewer.seat, viewer.rules)
    latest = history.recent(viewer.seat, limit=6)
    context: dict[str, Any] = {
        "scenario": scenario,
        "party": [each for each in dossiers if each.public.participant_id or not scenario],
        "absent": [each.public.who for each in dossiers if scenario and not each.public.participant_id],
        "items": latest,
        "last_action": next((item.id for item in latest if item.undoable), None),
    }
    if wants_only(request, *TAP_REGIONS):
        return viewer.render("scenarios/play/tap_regions.html", context)
    dealt = wounds.by_fight(campaign)
    context |= {
        "boards": tests.boards(campaign, viewer.seat),
        "played_cards": played_cards.waiting(campaign),
        "next_wounds": dealt.get(None),
        "ongoing": ongoing.seen_by(viewer.seat),
        "quick_dice": QUICK_DICE,
        "scenario_id": scenario.pk if scenario else None,
        "there": (),
    }
    places = []
    if scenario:
        script = items.script(scenario, request.GET.get("scene", ""), dealt, presence.here(campaign, members))
        context |= {"script": script, "there": tuple(script.there)}
        places = script.places
    else:
        context |= _between_scenarios(viewer)
    around = [place.parent_id for place in places if place.parent_id]
    context["shops"] = shops.at_hand(
        campaign.pk, context["scenario_id"], [place.pk for place in places], around
    )
    return viewer.render("scenarios/play/screen.html", context)


def more(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    """What the MJ needs once an evening."""
    viewer = access.mj(request, campaign_id)
    return viewer.render("scenarios/play/more.html", {"scenario": presence.under_way(viewer.campaign)})


def _between_scenarios(viewer: Viewer) -> dict[str, Any]:
    campaign = viewer.campaign
    return {
        "drafts": campaign.scenarios.filter(state=Scenario.State.DRAFT).values("pk", "title", "plane"),
        "has_played": campaign.table.chapter is not None,
        "has_players": campaign.table.seats.filter(is_mj=False, removed=False).exists(),
    }


def _tap_context(
    campaign: Campaign, reader: Seat, party: list[presence.Member], lines: int
) -> dict[str, Any]:
    present = [each for each in party if each.participant or not campaign.in_scenario]
    return {"party": party_queries.companions(present, reader), "items": history.recent(reader, limit=lines)}


def _stage(campaign: Campaign, reader: Seat, character_id: UUID | None = None) -> dict[str, Any]:
    scenario = presence.under_way(campaign)
    return {
        "scenario": scenario
        and {
            **{name: getattr(scenario, name) for name in ("pk", "title", "plane", "pitch")},
            "paused": scenario.state == Scenario.State.PAUSED,
        },
        "story": scenario and items.story(scenario, reader, character_id),
        "recap": scenario and recap.of(scenario, reader, character_id),
        "ongoing": ongoing.seen_by(reader),
        "boards": tests.boards(campaign, reader),
    }


@read_ahead
def table(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = access.member(request, campaign_id)
    if viewer.is_mj:
        return redirect("play:screen", campaign_id)
    party = presence.members(viewer.campaign)
    own = next((each for each in reversed(party) if each.character.seat_id == viewer.seat.pk), None)
    context: dict[str, Any] = _tap_context(viewer.campaign, viewer.seat, party, 5) | {
        "me": own and party_queries.standing(own),
        "last_action": None,
        "can_carry": own and own.participant and own.character.life and not own.gone,
    }
    if wants_only(request, *TAP_REGIONS):
        return viewer.render("scenarios/play/tap_regions.html", context)
    context |= _stage(viewer.campaign, viewer.seat, own.character.pk if own else None)
    context |= {
        "played_cards": played_cards.seen_by(viewer.campaign, viewer.seat),
        "waiting": [board for board in context["boards"] if board.waiting],
        "settled": [board for board in context["boards"] if not board.waiting],
        "quick_dice": QUICK_DICE,
    }
    return viewer.render("scenarios/play/table.html", context)
