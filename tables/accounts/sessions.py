"""Signing in, and staying signed in."""

import time

from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from tables import throttling
from tables.errors import Invalid
from tables.models import User

RENEWED = "renewed"
RENEW_AFTER_SECONDS = 24 * 3600


def open_for(request: HttpRequest, user: User) -> None:
    SessionStore.clear_expired()
    auth.login(request, user)
    request.session[RENEWED] = int(time.time())


def sign_in(request: HttpRequest, *, username: str, password: str) -> None:
    with throttling.guess(throttling.passwords(request, username)):
        user = auth.authenticate(request, username=username, password=password)
        if not isinstance(user, User):
            raise Invalid({"password": ["Identifiant ou mot de passe incorrect."]})
    open_for(request, user)


def confirm_password(request: HttpRequest, user: User, password: str) -> None:
    """Check the `current` field of a form that changes or deletes an account, if it has a password."""
    if not user.has_usable_password():
        return
    with throttling.guess(throttling.passwords(request, user.username)):
        if not user.check_password(password):
            raise Invalid({"current": ["Ce n’est pas ton mot de passe actuel."]})


class SlidingSessionMiddleware(MiddlewareMixin):
    """Pushes a session's end back as it is used, with one write a day rather than one a request."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code < 400 and request.session.accessed and isinstance(request.user, User):
            since = request.user.last_login or request.user.created_at
            if time.time() - request.session.get(RENEWED, since.timestamp()) > RENEW_AFTER_SECONDS:
                request.session[RENEWED] = int(time.time())
        return response
