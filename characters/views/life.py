from uuid import UUID

from django.http import HttpRequest, HttpResponse

from campaigns import access as campaigns
from campaigns.views.gestures import one_action
from characters import access
from characters.actions import life as life_actions
from tables.fields import NumberField


def header(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.member(request, campaign_id)
    return viewer.render("characters/header.html", {"own": access.own_character(viewer), "with_page": False})


life = one_action(
    access.for_owner, life_actions.change_life, "character", delta=NumberField(min_value=-999, max_value=999)
)
