"""Reading whispers."""

from django.db.models import QuerySet

from campaigns.access import Viewer
from characters import audiences
from characters.models import Character
from scenarios.play.models import Whisper
from tables.live import signals

SHOWN = 30


def unread(viewer: Viewer) -> QuerySet[Whisper]:
    rows = Whisper.objects.filter(campaign=viewer.campaign, read=False, to_mj=viewer.is_mj)
    return rows if viewer.is_mj else rows.filter(character__seat=viewer.seat)


def thread(character: Character) -> list[Whisper]:
    return list(Whisper.objects.filter(character=character).order_by("-created_at")[:SHOWN])[::-1]


def mark_read(viewer: Viewer, character: Character) -> None:
    if unread(viewer).filter(character=character).update(read=True):
        signals.send(viewer.campaign.table_id, ["play"], to=audiences.private(character))
