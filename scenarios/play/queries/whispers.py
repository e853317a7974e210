"""Reading whispers."""

from django.db.models import QuerySet

from campaigns.access import Viewer
from characters.models import Character
from scenarios.play.models import Whisper

SHOWN = 30


def unread(viewer: Viewer) -> QuerySet[Whisper]:
    rows = Whisper.objects.filter(campaign=viewer.campaign, read=False, to_mj=viewer.is_mj)
    return rows if viewer.is_mj else rows.filter(character__seat=viewer.seat)


def thread(character: Character) -> list[Whisper]:
    return list(Whisper.objects.filter(character=character).order_by("-created_at")[:SHOWN])[::-1]
