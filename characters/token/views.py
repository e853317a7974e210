import functools
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import content_disposition_header, urlencode
from django.views.decorators.http import require_safe

from campaigns import access as campaigns
from campaigns.access import Viewer
from characters import access
from characters.creation.queries import steps
from characters.creation.views import frame
from characters.models import Character
from characters.token import actions, drawing, forms, lettering, queries
from rulebook import french
from tables import gestures
from tables.models import Picture

_PER_PAGE = 9
_MOST_NAMED = 8


def editor(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.for_owner(request, character_id)
    if request.method != "POST":
        form = forms.TokenForm(None, character, viewer.is_mj)
        typed = urlencode({field.name: field.value() for field in form})
        address = f"{reverse('characters:token_preview', args=[character.pk])}?{typed}"
        context = {"form": form, "preview": address, "warning": _warning(character)}
        return frame.page(viewer, character, steps.TOKEN, context)
    data = gestures.cleaned(forms.TokenForm(request.POST, character, viewer.is_mj))
    entry = actions.write(viewer.actor, character=character, **data)
    return frame.done(viewer, character, steps.TOKEN, entry, _warning(character))


def _warning(character: Character) -> str:
    face = queries.of(character, whole=True)
    found = lettering.lacking(" ".join([face.name, face.kind, *(each.text for each in face.abilities)]))
    signs = " ".join(found[:_MOST_NAMED]) + "…" * (len(found) > _MOST_NAMED)
    return (
        french.typeset(f"Le jeton ne sait pas dessiner {signs} : il imprime « ? » à la place.")
        if found
        else ""
    )


@require_safe
def preview(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.for_owner(request, character_id)
    forms.TokenForm(request.GET, character, viewer.is_mj).sketch(character)
    return HttpResponse(_picture(queries.of(character, whole=True), "webp"), "image/webp")


@require_safe
def image(request: HttpRequest, character_id: UUID, kind: str) -> HttpResponse:
    shown = _face(*access.for_member(request, character_id))
    response = HttpResponse(_picture(shown, kind), f"image/{kind}")
    response["Content-Disposition"] = content_disposition_header(False, f"{shown.name}.{kind}") or ""
    if request.GET.get("v") == shown.version:
        response["Cache-Control"] = "private, max-age=31536000, immutable"
    return response


@require_safe
def card(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.for_member(request, character_id)
    return viewer.render(
        "characters/sheet/token.html", {"pk": character.pk, "token": _face(viewer, character)}
    )


@require_safe
def printed(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.member(request, campaign_id)
    tokens = [(character.pk, _face(viewer, character)) for character in access.party(viewer)]
    pages = [tokens[start : start + _PER_PAGE] for start in range(0, len(tokens), _PER_PAGE)]
    return viewer.render("characters/print/tokens.html", {"pages": pages})


def _face(viewer: Viewer, character: Character) -> queries.Face:
    return queries.of(character, whole=access.sees_belongings(viewer, character))


@functools.lru_cache(maxsize=32)
def _picture(shown: queries.Face, kind: str) -> bytes:
    """A face decides its picture, since a portrait never changes under its id."""
    portrait = bytes(Picture.objects.get(pk=shown.portrait_id).data) if shown.portrait_id else None
    return drawing.encode(drawing.draw(shown, portrait), kind)
