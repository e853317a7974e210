from django.conf import settings
from django.db.models import Count, F, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from cards.forms import UploadForm
from cards.importing import jobs
from cards.models import Card, Edition
from tables import access, gestures
from tables.jobs import running
from tables.models import Job

_HISTORY = 5


@require_safe
def status(request: HttpRequest) -> HttpResponse:
    access.admin(request)
    job = running.under_way(jobs.KIND)
    if "HX-Request" in request.headers:
        if not job:
            return HttpResponse(headers={"HX-Refresh": "true"})
        return render(request, "tables/jobs/progress.html", {"job": job})
    context = {
        "job": job,
        "history": Job.objects.filter(kind=jobs.KIND).exclude(state=Job.State.RUNNING)[:_HISTORY],
        "editions": Edition.objects.count(),
        "totals": Card.objects.filter(typed_in=False).aggregate(
            cards=Count("*"), french=Count("id", filter=~Q(name=F("name_en")))
        ),
        "can_download": bool(settings.CATALOGUE_URL),
        "form": UploadForm(),
        "is_author": True,
    }
    return render(request, "cards/catalogue.html", context)


@require_POST
def download(request: HttpRequest) -> HttpResponse:
    access.admin(request)
    jobs.start_download(gestures.new_id(request), prices_only="prices" in request.POST)
    return gestures.done(request, go=reverse("cards:catalogue"))


@require_POST
def upload(request: HttpRequest) -> HttpResponse:
    access.admin(request)
    file = gestures.cleaned(UploadForm(request.POST, request.FILES))["file"]
    jobs.start_upload(gestures.new_id(request), file.name, file)
    return gestures.done(request, go=reverse("cards:catalogue"))
