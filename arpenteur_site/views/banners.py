from uuid import UUID

from django.http import HttpRequest, HttpResponse

from campaigns import access
from campaigns import banners as campaign_banners
from characters import banners as character_banners
from characters.collection import banners as collection_banners
from characters.trades import banners as trade_banners
from scenarios.combat import banners as combat_banners
from scenarios.ending import banners as ending_banners
from scenarios.play import banners as play_banners
from shops import banners as shop_banners
from tables.joining import farewells

# Most pressing first.
_SOURCES = [
    play_banners,
    combat_banners,
    trade_banners,
    campaign_banners,
    character_banners,
    collection_banners,
    shop_banners,
    ending_banners,
]


def banners(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = access.member(request, campaign_id)
    if request.GET.get("mj", str(viewer.is_mj)) != str(viewer.is_mj):
        # The page was drawn for another role, navigation included. This header has it loaded again.
        return HttpResponse(status=404, headers={farewells.HEADER: "role"})
    page = request.GET.get("page", "")
    found = [banner for module in _SOURCES for banner in module.banners(viewer) if banner.url != page]
    return viewer.render("campaigns/banners.html", {"banners": found})
