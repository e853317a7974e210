"""Error pages. They are drawn without the request, so they need neither a session nor the database."""

import sys

import psycopg
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.template.loader import render_to_string
from django.urls import Resolver404, is_valid_path

from rulebook import french
from tables import disk, gestures


def _page(status: int, icon: str, title: str, text: str) -> HttpResponse:
    context = {"status": status, "symbol": icon, "title": title, "text": french.typeset(text)}
    return HttpResponse(render_to_string("error.html", {**context, "csrf_token": ""}), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    text = "Le serveur n’a pas compris cette demande, ou elle est trop volumineuse. Rien n’a été modifié."
    return _page(400, "help", "Demande illisible", text)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(403, "lock", "Accès refusé", "Ton compte ne permet pas d’ouvrir cette page.")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    text = (
        "Rien n’a été modifié. Reviens à la page précédente, recharge-la, puis réessaie. "
        "Si cela recommence, vérifie que ton navigateur accepte les cookies."
    )
    return _page(403, "hourglass", "Ce formulaire a expiré", text)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    # An address typed by hand rarely has its final slash.
    if request.method == "GET" and isinstance(exception, Resolver404) and is_valid_path(f"{request.path}/"):
        return HttpResponseRedirect(request.get_full_path(force_append_slash=True))
    text = (
        "Cette page n’existe pas, ou tu n’y as pas accès. "
        "Si tu avais une place à une table, scanne de nouveau son QR code."
    )
    return _page(404, "compass", "Page introuvable", text)


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    if disk.explains(error):
        if gestures.key(request):
            return JsonResponse({"refusal": french.typeset(disk.FULL)}, status=507)
        return _page(507, "warning", "Le disque du serveur est plein", disk.FULL)
    if _is_outage(error):
        # On a 503, the browser sends its gesture again, with the same key, until it is answered.
        text = "Rien de ce qui a été confirmé n’est perdu. Réessaie dans un instant."
        return _page(503, "hourglass", "La base de données ne répond pas", text)
    text = "Réessaie dans un instant. Le détail de l’erreur s’affiche là où Arpenteur a été lancé."
    return _page(500, "warning", "Le serveur a rencontré une erreur", text)


def _is_outage(error: BaseException | None) -> bool:
    """A lost connection, a stopping database or a busy lock: not a statement that would fail again."""
    if isinstance(error, InterfaceError | OperationalError) and isinstance(error.__cause__, psycopg.Error):
        return (error.__cause__.sqlstate or "08").startswith(("08", "57P", "55P03"))
    return False
