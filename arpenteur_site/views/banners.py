from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns import access
from campaigns import banners as campaign_banners
from campaigns.access import Viewer
from campaigns.banners import Banner, Heading
from characters import banners as character_banners
from characters.collection import banners as collection_banners
from characters.trades import banners as trade_banners
from scenarios.combat import banners as combat_banners
from scenarios.ending import banners as ending_banners
from scenarios.play import banners as play_banners
from shops import banners as shop_banners
from tables.joining import farewells
from tables.prepared.ahead import read_ahead

# Most pressing first.
_SOURCES = [
    campaign_banners,
    play_banners,
    combat_banners,
    trade_banners,
    character_banners,
    shop_banners,
    ending_banners,
    collection_banners,
]


def _gathered(viewer: Viewer) -> list[Banner]:
    return [banner for module in _SOURCES for banner in module.banners(viewer)]


def _about_cards(viewer: Viewer) -> list[Banner]:
    """The MJ's rows that a purchase can add. None is ever in the top bar."""
    return [*shop_banners.to_hand_over(viewer), *collection_banners.to_review(viewer)]


def _count(others: int, about_cards: list[Banner]) -> dict[str, int]:
    return {"others": others, "waiting": others + len(about_cards)}


@read_ahead
def banners(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    """A player's banners; or the MJ's top bar, with the count of « À faire » and one banner at most."""
    viewer = access.member(request, campaign_id)
    if request.GET.get("mj", str(viewer.is_mj)) != str(viewer.is_mj):
        # The page was drawn for another role, navigation included. This header has it loaded again.
        return HttpResponse(status=404, headers={farewells.HEADER: "role"})
    if (others := request.GET.get("autres", "")[:6]).isdecimal() and viewer.is_mj:
        # A purchase changes only the rows about cards, so the count's own address holds the others.
        count = _count(int(others), _about_cards(viewer))
        return viewer.render("campaigns/todo_count.html", {**count, "campaign_id": campaign_id})
    page, tab = request.GET.get("page", ""), request.GET.get("onglet", "")
    about_cards = _about_cards(viewer) if viewer.is_mj else []
    found = _gathered(viewer)
    elsewhere = [banner for banner in found if banner.url.partition("#")[0] != page]
    if not viewer.is_mj:
        return viewer.render("campaigns/banners.html", {"banners": elsewhere})
    tasks = [banner for banner in elsewhere if banner.urgent and banner.heading and tab != "todo"]
    reminders = [banner for banner in elsewhere if not banner.heading]
    context = {
        "page": page,
        "tab": tab,
        "banners": (tasks or reminders)[:1],
        **_count(sum(bool(banner.heading) for banner in found), about_cards),
    }
    return viewer.render("campaigns/mj_bar.html", context)


@require_safe
def todo(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = access.mj(request, campaign_id)
    found = [*_about_cards(viewer), *_gathered(viewer)]
    sections = [
        (heading, rows) for heading in Heading if (rows := [b for b in found if b.heading == heading])
    ]
    return viewer.render("campaigns/todo.html", {"sections": sections})
