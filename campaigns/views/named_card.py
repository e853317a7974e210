from uuid import UUID

from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns import access, story


def named_card(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    """Where a `[[card name]]` link leads. Looked up on a tap, so that showing a text costs no query."""
    viewer = access.member(request, campaign_id)
    try:
        name = story.signer(campaign_id).unsign(request.GET.get("nom", ""))
    except BadSignature:
        raise Http404 from None
    if printing := story.card_named(viewer.campaign, name):
        return redirect("cards:detail", printing.pk)
    return viewer.render("campaigns/unknown_card.html", {"name": name})
