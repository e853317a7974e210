"""Photos of cards: lending a form's camera, sending to it, and collecting what was read."""

import uuid
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from cards import access, basics, planes
from cards.actions import cameras
from cards.intake import queries
from cards.intake.access import seat_at
from cards.models import Camera
from cards.photos import availability
from rulebook import french
from tables import gestures, pictures
from tables.access import user
from tables.errors import Invalid, Refusal
from tables.joining import addresses

_LAPSED = "Ce QR code ne sert plus : rouvre « Photographier » sur l’ordinateur pour en avoir un autre."


@require_POST
def lend(request: HttpRequest, table_id: UUID | None = None) -> JsonResponse:
    seat, owner = seat_at(request, table_id), user(request)
    if reason := availability.why_not():
        raise Refusal(reason)
    known = Camera.objects.filter(owner=owner, seat=seat, token=request.POST.get("token", "")).first()
    camera = cameras.lend(known, owner, seat, planes.canonical(request.POST.get("plane_at_hand", "")[:60]))
    upload = reverse("cards:lent_camera", args=[camera.token])
    return JsonResponse(
        {
            "token": camera.token,
            "upload": upload,
            "collect": reverse("cards:camera", args=[camera.pk]),
            "code": render_to_string("cards/intake/code.html", {"share": addresses.share(request, upload)}),
            "cards": [queries.card(land) for land in basics.lands().values()],
        }
    )


@require_POST
def collect(request: HttpRequest, camera_id: UUID) -> JsonResponse:
    """The readings that the widget does not `have` yet, once it has said which to `forget`."""
    camera = access.own_camera(request, camera_id)
    shots = {str(pk): pk for pk in camera.shots.values_list("pk", flat=True)}
    dropped = [shots.pop(key) for key in set(request.POST.getlist("forget")) if key in shots]
    cameras.forget(camera, dropped, is_done="done" in request.POST)
    new = [pk for key, pk in shots.items() if key not in request.POST.getlist("have")]
    readings = list(camera.shots.filter(pk__in=new).values_list("pk", "reading")) if new else []
    waiting = sum(reading is None for _, reading in readings)
    job = cameras.have_read() if waiting else None
    read = [{**found, "id": pk, "url": reverse("cards:shot", args=[pk])} for pk, found in readings if found]
    return JsonResponse(
        {"shots": read, "waiting": waiting, "percent": job and job.percent, "open": bool(camera.pk)}
    )


@require_safe
def preview(request: HttpRequest, shot_id: UUID) -> HttpResponse:
    if not (picture := access.own_shot(request, shot_id).preview):
        raise Http404
    return HttpResponse(picture, "image/jpeg", headers={"Cache-Control": "private, max-age=3600"})


@gestures.page_and_form
def phone(request: HttpRequest, token: str) -> HttpResponse:
    camera = access.lent_camera(token)
    if request.method != "POST":
        readings = list(camera.shots.values_list("reading", flat=True)) if camera else []
        context = {"camera": camera, "readings": readings[::-1], "lapsed": french.typeset(_LAPSED)}
        return render(request, "cards/camera.html", context)
    if not camera:
        raise Refusal(_LAPSED)
    key, photos = gestures.key(request) or str(uuid.uuid4()), {}
    for index, file in enumerate(request.FILES.getlist("photo")):
        data = file.read(pictures.MOST_BYTES + 1)
        if len(data) > pictures.MOST_BYTES:
            raise Invalid({"photo": [f"« {file.name} » est trop lourde : 25 Mo au plus."]})
        if not pictures.is_picture(data):
            raise Invalid({"photo": [f"« {file.name} » n’est pas une photo (JPEG, PNG, WebP ou HEIC)."]})
        photos[uuid.uuid5(camera.pk, f"{key} {index}")] = data
    if not photos:
        raise Invalid({"photo": ["Prends d’abord une photo."]})
    cameras.receive(camera, photos)
    cameras.have_read()
    return gestures.done(request, message=f"{french.count(len(photos), 'photo envoyée', 'photos envoyées')}.")
