from uuid import UUID

from django.db import connection
from django.db.utils import Error as DatabaseError
from django.http import HttpRequest, HttpResponse

from campaigns import access
from campaigns import prompts as campaign_prompts
from characters import prompts as character_prompts
from characters.collection import prompts as collection_prompts
from characters.trades import prompts as trade_prompts
from scenarios.combat import prompts as combat_prompts
from scenarios.ending import prompts as ending_prompts
from scenarios.play import prompts as play_prompts
from shops import prompts as shop_prompts

# Most pressing first.
_PROMPTS = [
    play_prompts,
    combat_prompts,
    trade_prompts,
    campaign_prompts,
    character_prompts,
    collection_prompts,
    shop_prompts,
    ending_prompts,
]


def health(request: HttpRequest) -> HttpResponse:
    try:
        connection.cursor().execute("SELECT 1")
    except DatabaseError:
        return HttpResponse("base de données injoignable\n", "text/plain; charset=utf-8", status=503)
    return HttpResponse("ok\n", "text/plain")


def banners(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = access.member(request, campaign_id)
    page = request.GET.get("page", "")
    found = [banner for module in _PROMPTS for banner in module.banners(viewer) if banner.url != page]
    return viewer.render("campaigns/banners.html", {"banners": found})
