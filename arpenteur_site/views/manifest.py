"""What a phone needs to add the site to its home screen."""

from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

_INK = "#172038"
_DAY = 24 * 3600


@require_safe
@cache_control(public=True, max_age=_DAY)
def manifest(request: HttpRequest) -> JsonResponse:
    # The compass fits the circle that a masked icon keeps, so one picture serves both purposes.
    icons = [
        {
            "src": static(f"img/app-{side}.png"),
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": purpose,
        }
        for side in (192, 512)
        for purpose in ("any", "maskable")
    ]
    described = {
        "name": "Arpenteur",
        "short_name": "Arpenteur",
        "description": "Fiches, decks, boutiques et combats de ta campagne.",
        "lang": "fr",
        "start_url": reverse("home"),
        "scope": reverse("home"),
        "display": "standalone",
        "background_color": _INK,
        "theme_color": _INK,
        "icons": icons,
    }
    return JsonResponse(described, content_type="application/manifest+json")
