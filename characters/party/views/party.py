from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns import access as campaigns
from campaigns.access import Viewer
from characters import access
from characters.creation.queries import checklist, steps
from characters.models import Character
from characters.presets import queries as presets
from characters.queries import figures
from rulebook import balance
from rulebook.terms import Characteristic


@require_safe
def party(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.member(request, campaign_id)
    everyone = list(viewer.campaign.characters.select_related("seat"))
    shown = [each for each in everyone if each.is_active or (each.is_draft and viewer.is_mj)]
    computed = figures.figures(shown, viewer.seat)
    members = [_member(character, computed[character.pk]) for character in shown]
    context: dict[str, Any] = {
        "members": members,
        "former": [
            (figures.summary(each), each.get_status_display())
            for each in everyone
            if each.status not in access.IN_PLAY
        ],
    }
    if viewer.is_mj:
        context |= _for_mj(viewer, shown, members)
    return viewer.render("characters/party/party.html", context)


def _member(character: Character, computed: figures.Figures) -> dict[str, Any]:
    return {
        "who": figures.summary(character),
        "player": character.seat.name if character.seat else "",
        "unseated": bool(character.seat and character.seat.removed),
        "plane": character.home_plane,
        "scores": [(each.label, each.total) for each in computed.characteristics.values()],
    }


def _for_mj(viewer: Viewer, shown: list[Character], members: list[dict[str, Any]]) -> dict[str, Any]:
    """Also adds to each member what only the MJ sees."""
    checks = checklist.of(shown, viewer.rules)
    weighed = []
    for character, member in zip(shown, members, strict=True):
        is_new = character.seniority <= viewer.rules.start_seniority
        member["character"] = character
        member["step"] = steps.current(character)
        member["missing"] = [check.label for check in checks[character.pk] if is_new and not check.passed]
        totals = {
            which.value: total for which, (_, total) in zip(Characteristic, member["scores"], strict=True)
        }
        weighed.append(
            balance.Member(
                character.name,
                character.colours,
                character.home_plane,
                character.classes,
                character.art,
                totals,
            )
        )
    return {
        "labels": [which.label for which in Characteristic],
        "best": max((total for member in members for _, total in member["scores"]), default=0) or 1,
        "overlaps": balance.overlaps(weighed),
        "holes": balance.holes(weighed),
        "offers": presets.absent(viewer.campaign),
        "only_presets": all(character.preset for character in shown),
        "unseated": [character for character in shown if character.is_active and not character.seat_id],
        "waiting": presets.waiting_seats(viewer.campaign),
    }
