"""The widget with which cards are chosen everywhere, and what turns its value into picks."""

from cards.intake.resolving import preview, resolve
from cards.intake.scopes import register_shown, scope_at

__all__ = ["preview", "register_shown", "resolve", "scope_at"]
