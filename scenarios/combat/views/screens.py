from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns import access as campaigns
from campaigns.access import Viewer
from rulebook import combat
from scenarios.combat import access
from scenarios.combat.models import Fight
from scenarios.combat.queries import board, fights, settlement
from scenarios.play.queries import presence, rewards
from tables.journal import history

PAGE_SIZE = 30


def index(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.member(request, campaign_id)
    past = viewer.campaign.fights.filter(stage=Fight.Stage.OVER).exclude(outcome=Fight.Outcome.DECLINED)
    rows = past.values("pk", "title", "kind", "outcome", "has_enemy", "created_at", "scenario__title")
    page = Paginator(rows, PAGE_SIZE).get_page(request.GET.get("page"))
    fights = [
        {**row, "kind": combat.Kind(row["kind"]).label, "verdict": Fight.Outcome(row["outcome"]).label}
        for row in page
    ]
    return viewer.render("scenarios/combat/list.html", {"page": page, "fights": fights})


def fight(request: HttpRequest, fight_id: UUID) -> HttpResponse:
    viewer, found = access.fight(request, fight_id)
    fighters = fights.roster(found)
    seen = board.whole(viewer, found, fighters)
    own = next((row for row in fighters if seen.own and row.pk == seen.own.pk and row.took_part), None)
    items = history.recent(viewer.seat, limit=5) if found.stage != Fight.Stage.OVER else []
    context = {
        "fight": found,
        "board": seen,
        "settlement": settlement.of(viewer, own, fighters) if own and found.outcome else None,
        "brackets": combat.LOSSES,
        "planar": fights.planar_deck(found) if viewer.is_mj and found.kind == combat.Kind.EXTRAPLANAR else [],
        "lethal_poison": combat.LETHAL_POISON,
        "planes": combat.PURSUIT_PLANES,
        "items": items,
        "last_action": next((item for item in items if item.undoable), None),
        "lead": _for_the_mj(viewer, seen) if viewer.is_mj else None,
    }
    return viewer.render("scenarios/combat/fight.html", context)


def moves(request: HttpRequest, fighter_id: UUID) -> HttpResponse:
    """All that one fighter can do, in a panel: the MJ's screen has only a row for each."""
    viewer, fighter = access.fighter(request, fighter_id)
    found = fighter.fight
    if not found.is_running:
        return redirect("combat:fight", found.pk)
    seen = board.whole(viewer, found, fights.roster(found))
    hero = next(hero for hero in seen.heroes if hero.pk == fighter.pk)
    context = {"fight": found, "board": seen, "hero": hero, "lethal_poison": combat.LETHAL_POISON}
    return viewer.render("scenarios/combat/moves.html", context)


def _for_the_mj(viewer: Viewer, seen: board.Board) -> dict[str, Any]:
    fight, item = seen.fight, seen.fight.item
    there = {hero.who.pk for hero in seen.heroes}
    here = presence.here(viewer.campaign, presence.members(viewer.campaign)) if fight.is_running else []
    unpaid = item and not item.paid and not item.retired
    return {
        "notes": item and item.notes,
        "planeswalker": item and item.enemy_planeswalker,
        "reward": rewards.summary(item, sum(row.quantity for row in rewards.cards_of(item)))
        if item and unpaid
        else "",
        "elsewhere": [character for character in here if character.pk not in there],
        "deck": settlement.hidden_deck(fight) if fight.stage == Fight.Stage.SETTLING else [],
    }
