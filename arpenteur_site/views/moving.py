from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe


@require_safe
def moving(request: HttpRequest) -> HttpResponse:
    return render(
        request, "site/moving.html", {"address": settings.PUBLIC_URL if request.is_secure() else ""}
    )
