"""People who arrive with a name and nothing else."""

import uuid

from django.contrib.auth.hashers import make_password
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from tables import gestures
from tables.models import User


def person(request: HttpRequest, name: str) -> User:
    """Whoever is signed in, or else a new guest, to be given to `sessions.open_for` once all went well.

    A gesture sent again because its answer was lost, and the session cookie with it, finds the same guest.
    """
    if isinstance(request.user, User):
        return request.user
    seed = f"{request.META.get('CSRF_COOKIE', '')} {request.path} {gestures.key(request) or uuid.uuid4()}"
    guest_id = uuid.UUID(bytes=salted_hmac("guest", seed, algorithm="sha256").digest()[:16], version=4)
    defaults = {"username": f"invite-{guest_id.hex}", "name": name, "password": make_password(None)}
    return User.objects.get_or_create(pk=guest_id, defaults=defaults)[0]
