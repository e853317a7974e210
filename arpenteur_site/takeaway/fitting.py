"""Keeping a file under its size: each piece is written in the fullest form that there is room for."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.safestring import SafeString, mark_safe


@dataclass
class Piece:
    forms: list[str]  # As HTML, from the briefest to the fullest.
    level: int = 0  # How many of them fit.

    @property
    def html(self) -> SafeString:
        return mark_safe(self.forms[self.level - 1] if self.level else "")

    @property
    def is_whole(self) -> bool:
        return self.html == self.forms[-1]


def grow(pieces: Iterable[Piece], room: int) -> int:
    """Give each piece in turn its next form, if it fits. Returns the bytes left."""
    for piece in pieces:
        if piece.level < len(piece.forms):
            more = len(piece.forms[piece.level].encode()) - len(piece.html.encode())
            if more <= room:
                piece.level += 1
                room -= more
    return room
