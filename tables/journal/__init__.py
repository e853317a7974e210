"""The one way to change game state. See docs/architecture.md."""

from tables.journal.acting import Actor, action
from tables.journal.recorder import Recorder

__all__ = ["Actor", "Recorder", "action"]
