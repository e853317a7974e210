from uuid import UUID

from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns import access, story
from rulebook import french


def named_card(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    """Where a `[[name]]` link leads. Looked up on a tap, so that the MJ's texts cost no query."""
    viewer = access.member(request, campaign_id)
    try:
        name = story.signer(campaign_id).unsign(request.GET.get("nom", ""))
    except BadSignature:
        raise Http404 from None
    for target in story.targets(viewer, {french.fold(name)}).values():
        if "HX-Request" in request.headers and not target.in_panel:
            return HttpResponse(headers={"HX-Redirect": target.url})
        return redirect(target.url)
    return viewer.render("campaigns/unknown_name.html", {"name": name})
