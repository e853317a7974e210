"""Suggested tags for cards that have just arrived."""

from collections.abc import Sequence

from characters.models import Character, Copy
from rulebook import belongings


def suggest(character: Character, copies: Sequence[Copy]) -> None:
    """Fill in the tags of unsaved copies."""
    for copy in copies:
        copy.plane = copy.printing.plane
        if copy.printing.card.is_creature:
            copy.loyalty = belongings.suggested_loyalty(copy.origin)
