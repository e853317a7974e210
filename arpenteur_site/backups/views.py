import asyncio
from collections.abc import AsyncIterator
from pathlib import Path

from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST, require_safe

from arpenteur_site.backups import rotation
from arpenteur_site.launcher.errors import LaunchError
from tables import access, gestures, waiting
from tables.errors import Refusal
from tables.models import Job


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    access.admin(request)
    context = {"backups": rotation.backups(), "kept": rotation.KEPT[rotation.Kind.DAILY]}
    return render(request, "site/backups.html", context)


@require_POST
def make(request: HttpRequest) -> HttpResponse:
    access.admin(request)
    waiting.long_work(Job.Kind.BACKUP)
    try:
        rotation.add(rotation.Kind.MANUAL)
    except LaunchError as error:
        raise Refusal(str(error)) from error
    return gestures.done(request, message="Sauvegarde faite : tu peux la télécharger.", go=reverse("backups"))


@require_safe
def download(request: HttpRequest) -> StreamingHttpResponse:
    access.admin(request)
    backup = next(
        (found for found in rotation.backups() if found.path.name == request.GET.get("fichier")), None
    )
    if not backup:
        raise Http404
    headers = {
        "Content-Disposition": content_disposition_header(True, f"arpenteur-{backup.path.name}"),
        "Content-Length": backup.size,
        "Content-Encoding": "identity",  # Already compressed: keeps GZipMiddleware away.
    }
    return StreamingHttpResponse(_blocks(backup.path), content_type="application/zip", headers=headers)


async def _blocks(path: Path) -> AsyncIterator[bytes]:
    # Under ASGI, FileResponse would read the whole file into memory first.
    with path.open("rb") as file:
        while block := await asyncio.to_thread(file.read, 1 << 20):
            yield block
