import tempfile
from typing import IO
from uuid import UUID
from wsgiref.util import FileWrapper

from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import render
from django.urls import reverse

from arpenteur_site.exports.actions import campaign, character
from arpenteur_site.exports.queries import campaign as campaign_queries
from arpenteur_site.exports.queries import character as character_queries
from campaigns import access as campaigns
from characters import access as characters
from tables import access, archives, gestures, waiting
from tables.jobs import answers
from tables.models import Job

_QUICK_COPIES = 500


def export_campaign(request: HttpRequest, campaign_id: UUID) -> HttpResponseBase:
    found = campaigns.mj(request, campaign_id).campaign
    waiting.long_work(Job.Kind.EXPORT, found.name)
    file = tempfile.TemporaryFile()  # noqa: SIM115  (the response closes it)
    campaign_queries.write(found, file)
    return sent(file, f"campagne {found.name}", ".json.gz")


def sent(file: IO[bytes], name: str, suffix: str) -> HttpResponseBase:
    """A compressed file that has just been written, as a download that closes it."""
    # "identity" keeps GZipMiddleware away.
    headers = {**archives.attachment(name, suffix), "Content-Encoding": "identity"}
    headers["Content-Length"] = str(size := file.tell())
    file.seek(0)
    if size > answers.PART:
        return StreamingHttpResponse(FileWrapper(file, answers.PART), headers=headers)
    with file:
        return HttpResponse(file.read(), headers=headers)


def export_character(request: HttpRequest, character_id: UUID) -> HttpResponse:
    _, found = characters.for_owner(request, character_id)
    if found.copies.count() > _QUICK_COPIES:
        waiting.long_work(Job.Kind.EXPORT, found.name)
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
    user = access.mj(request)
    if request.method != "POST":
        return render(request, "site/import_campaign.html")
    with archives.posted_file(request) as upload:
        made = campaign.load(upload, mj=user, campaign_id=gestures.new_id(request))
    message = "Campagne importée. Tes joueurs retrouvent leur place avec ce QR code."
    return gestures.done(request, message=message, go=reverse("campaigns:settings", args=[made.pk]))
