import tempfile
import zipfile
from typing import IO
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.views.decorators.http import require_safe

from arpenteur_site.exports.views import sent
from arpenteur_site.markdown import paths, queries
from arpenteur_site.markdown.queries import Extent
from arpenteur_site.markdown.writing import Writer
from campaigns import access
from tables import waiting
from tables.jobs import running
from tables.jobs.snapshot import snapshot
from tables.models import Job, Picture


@require_safe
def choose(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    return access.mj(request, campaign_id).render("site/export_world.html", {"extents": list(Extent)})


@require_safe
def download(request: HttpRequest, campaign_id: UUID) -> HttpResponseBase:
    viewer = access.mj(request, campaign_id)
    if (asked := request.GET.get("contenu", Extent.KNOWN)) not in tuple(Extent):
        raise Http404
    waiting.long_work(Job.Kind.EXPORT, viewer.campaign.name)
    name = f"{paths.stem(viewer.campaign.name)}-{asked}"
    file = tempfile.TemporaryFile()  # noqa: SIM115  (the response closes it)
    with snapshot():
        running.progress("Lecture du monde et de la chronique")
        _zip(Writer(queries.read(viewer, Extent(asked))), name, file)
    return sent(file, f"monde {name}", ".zip")


def _zip(writer: Writer, folder: str, file: IO[bytes]) -> None:
    with zipfile.ZipFile(file, "w") as archive:
        for path, markdown in writer.files():
            archive.writestr(f"{folder}/{path}", markdown, zipfile.ZIP_DEFLATED)
        for done, (pk, path) in enumerate(writer.pictures.items(), 1):
            archive.writestr(f"{folder}/{path}", bytes(Picture.objects.get(pk=pk).data))
            running.progress("Copie des images", done, len(writer.pictures))
