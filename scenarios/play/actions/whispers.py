from campaigns.access import Viewer
from characters import audiences
from characters.models import Character
from scenarios.play.queries.whispers import unread
from tables.live import signals


def mark_read(viewer: Viewer, character: Character) -> None:
    if unread(viewer).filter(character=character).update(read=True):
        signals.send(viewer.campaign.table_id, ["play"], to=audiences.private(character))
