from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.http import require_safe

from tables import access
from tables.jobs import answers, running


@require_safe
def page(request: HttpRequest, job_id: UUID) -> HttpResponse:
    job = running.checked(access.job(request, job_id))
    if "HX-Request" in request.headers:
        if not job.is_running:
            return HttpResponse(headers={"HX-Refresh": "true"})
        return render(request, "tables/jobs/progress.html", {"job": job})
    if not job.is_running and not job.has_file:
        answers.collect(job)
    return render(request, "tables/jobs/job.html", {"job": job})


@require_safe
def answer(request: HttpRequest, job_id: UUID) -> HttpResponseBase:
    return answers.response_of(access.job(request, job_id))
