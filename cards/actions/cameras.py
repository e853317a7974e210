"""Photos on their way to a form. One job reads all those that wait, whoever sent them."""

import secrets
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from cards.lists.lines import Unreadable
from cards.models import Camera, Shot
from tables.errors import Refusal
from tables.jobs import running
from tables.models import Job, Seat, User

LENT = timedelta(minutes=10)  # Since the code was shown, or the last photo came.
KEPT = timedelta(hours=2)  # For a form that was left open.
MOST_SHOTS = 60
_KIND = Job.Kind.PHOTOS
_CUT_SHORT = "La lecture de cette photo a été interrompue : renvoie-la."


def lend(camera: Camera | None, owner: User, seat: Seat | None, plane: str) -> Camera:
    """A lapsed link stays dead: the camera gets another."""
    forget_old()
    camera = camera or Camera(owner=owner, seat=seat, plane=plane)
    if not camera.token or camera.lent_until < timezone.now():
        camera.token = secrets.token_urlsafe(16)
    camera.lent_until = timezone.now() + LENT
    camera.save()
    return camera


def forget_old() -> None:
    Camera.objects.filter(lent_until__lt=timezone.now() - KEPT).delete()


def forget(camera: Camera, shots: list[UUID], *, is_done: bool) -> None:
    """A photo that came while the form was on its way stays, for the next one."""
    camera.shots.filter(pk__in=shots).only("pk").delete()
    if is_done and not camera.shots.exists():
        camera.delete()


@transaction.atomic
def receive(camera: Camera, photos: dict[UUID, bytes]) -> None:
    if not Camera.objects.filter(pk=camera.pk).update(lent_until=timezone.now() + LENT):
        raise Refusal("Ce formulaire vient d’être validé : demande un nouveau QR code.")
    if camera.shots.exclude(pk__in=photos).count() + len(photos) > MOST_SHOTS:
        raise Refusal(f"{MOST_SHOTS} photos au plus à la fois : valide d’abord celles-ci.")
    for shot_id, data in photos.items():
        Shot.objects.bulk_create([Shot(id=shot_id, camera=camera, upload=data)], ignore_conflicts=True)


def have_read() -> Job | None:
    """Called while a photo waits, since a job may end just as one arrives, or die."""
    if not Shot.objects.filter(reading__isnull=True).exists():
        return None
    job, is_new = running.register(_KIND, key=_KIND)
    if is_new:
        running.launch(job, read_all)
    return job


def read_all() -> str:
    from cards.intake import shots  # Its libraries would weigh on every server process.

    unread = Shot.objects.filter(reading__isnull=True)
    unread.filter(upload__isnull=True).update(reading={"error": _CUT_SHORT})
    while shot := unread.select_related("camera__owner", "camera__seat").first():
        row = Shot.objects.filter(pk=shot.pk)
        row.update(upload=None)
        try:
            preview, reading = shots.read(shot)
        except Unreadable as error:
            preview, reading = None, {"error": str(error)}
        row.update(preview=preview, reading=reading)
    return "C’est lu."
