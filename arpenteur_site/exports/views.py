from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from arpenteur_site.exports.actions import campaign, character
from arpenteur_site.exports.queries import campaign as campaign_queries
from arpenteur_site.exports.queries import character as character_queries
from campaigns import access as campaigns
from characters import access as characters
from tables import access, archives, gestures


def export_campaign(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    found = campaigns.mj(request, campaign_id).campaign
    return archives.download(
        campaign.FORMAT, campaign_queries.dump(found), f"campagne {found.name}", zipped=True
    )


def export_character(request: HttpRequest, character_id: UUID) -> HttpResponse:
    _, found = characters.for_owner(request, character_id)
    return archives.download(
        character_queries.FORMAT, character_queries.dump(found), f"personnage {found.name}"
    )


def import_character(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.mj(request, campaign_id)
    if request.method != "POST":
        return viewer.render("site/import_character.html")
    made = gestures.new_id(request)
    with archives.uploaded(request, character_queries.FORMAT) as body:
        entry = character.load(viewer.actor, campaign=viewer.campaign, body=body, character_id=made)
    return gestures.done(request, entry, go=reverse("characters:sheet", args=[made]))


def import_campaign(request: HttpRequest) -> HttpResponse:
    user = access.user(request)
    if not user.is_mj:
        raise Http404
    if request.method != "POST":
        return render(request, "site/import_campaign.html")
    with archives.uploaded(request, campaign.FORMAT) as body:
        made = campaign.load(body, mj=user, campaign_id=gestures.new_id(request))
    message = "Campagne importée. Tes joueurs retrouvent leur place avec ce QR code."
    return gestures.done(request, message=message, go=reverse("campaigns:settings", args=[made.pk]))
