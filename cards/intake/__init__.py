"""The widget with which cards are chosen everywhere, and what turns its value into picks."""

from cards.intake.access import register_shown, scope_at
from cards.intake.resolving import preview, resolve

__all__ = ["preview", "register_shown", "resolve", "scope_at"]
