from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from rulebook import french
from tables import gestures, waiting
from tables.access import SignInRequired
from tables.errors import Forceable, Invalid, Refusal
from tables.jobs import answers
from tables.joining import farewells
from tables.live.regions import is_background

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; "
    "img-src 'self' https://cards.scryfall.io; manifest-src 'self'; form-action 'self'; "
    "base-uri 'none'; frame-ancestors 'none'"
)
_OCCUPIED = "Une longue opération occupe cette table. Réessaie dans un instant."
_NUL = "Ce texte contient un caractère interdit (octet nul)."


class PolicyMiddleware(MiddlewareMixin):
    """What every response shares: the security policy, no caching, and French refusals."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        # PostgreSQL cannot hold a NUL, so no view should ever meet one.
        for data in (request.GET, request.POST):
            for name, texts in data.lists():
                if "\0" in name or any("\0" in text for text in texts):
                    return self.process_exception(request, Invalid({name.replace("\0", ""): [_NUL]}))
        return self.process_exception(request, Invalid({"": [_NUL]})) if "\0" in request.path else None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # A page learns that what it shows is gone by asking for it again, so that answer is no failure.
        if response.status_code == 404 and request.resolver_match and is_background(request):
            response.status_code, response.content = 204, b""
        response.headers.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        response.headers.setdefault("Cache-Control", "no-store")
        # Browsers keep for offline use only what bears this, which an MJ's answers never do.
        if (player_id := getattr(request, "player_id", None)) and request.is_secure():
            response["X-Player"] = str(player_id)
        return response

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        is_gesture = bool(gestures.key(request))
        if isinstance(exception, waiting.Long):
            return answers.detach(request, exception)
        if isinstance(exception, waiting.Busy):
            busy = JsonResponse({"refusal": str(exception)}) if is_gesture else _refused(request, [_OCCUPIED])
            busy.status_code, busy[waiting.BUSY_HEADER] = 423, str(exception.table_id)
            return busy
        if isinstance(exception, SignInRequired | Http404) and (
            told := farewells.page(request, as_json=is_gesture)
        ):
            return told
        if isinstance(exception, Http404 | Invalid | Refusal) and (earlier := gestures.already_done(request)):
            return gestures.done(request, earlier)
        if isinstance(exception, SignInRequired):
            if is_gesture or request.headers.get("Accept") == "text/event-stream":
                return JsonResponse({"refusal": "Ta connexion a expiré : recharge la page."}, status=401)
            return redirect_to_login(request.get_full_path())
        answer: dict[str, object]
        if isinstance(exception, Invalid):
            errors = {name: list(map(french.typeset, texts)) for name, texts in exception.errors.items()}
            status, answer = 422, {"errors": errors}
            reasons = [text for texts in errors.values() for text in texts]
        elif isinstance(exception, Refusal):
            reasons = [french.typeset(str(exception))]
            confirm = exception.confirm if isinstance(exception, Forceable) else ""
            status, answer = exception.status, {"refusal": reasons[0], "confirm": confirm}
        else:
            return None
        return JsonResponse(answer, status=status) if is_gesture else _refused(request, reasons, status)


def _refused(request: HttpRequest, reasons: list[str], status: int = 200) -> HttpResponse:
    context = {"reasons": reasons, "back": gestures.previous_page(request)}
    return render(request, "refused.html", context, status=status)
