from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from characters import access as characters
from scenarios.play.actions import gifts, whispers
from scenarios.play.forms.gifts import WordsForm
from scenarios.play.queries import whispers as whisper_queries
from tables import gestures


def thread(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = characters.for_owner(request, character_id)
    said = whisper_queries.thread(character)
    unread = any(not each.read and each.to_mj == viewer.is_mj for each in said)
    context = {"who": character, "whispers": said, "unread": unread, "form": WordsForm(auto_id="whisper-%s")}
    return viewer.render("scenarios/play/whispers.html", context)


@require_POST
def whisper(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = characters.for_owner(request, character_id)
    entry = gifts.whisper(viewer.actor, recipients=[character], **gestures.cleaned(WordsForm(request.POST)))
    whispers.mark_read(viewer, character)
    return gestures.done(request, entry, message="Message chuchoté.")


@require_POST
def read(request: HttpRequest, character_id: UUID) -> HttpResponse:
    whispers.mark_read(*characters.for_owner(request, character_id))
    return gestures.done(request)
