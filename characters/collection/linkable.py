"""Where typed-in cards are kept besides characters' hands. Higher packages add their own."""

from collections.abc import Callable
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Campaign
from cards.models import Printing
from tables.journal import Recorder


class Place(NamedTuple):
    rows: Callable[[Campaign], QuerySet[Any]]  # Each has a `printing` and a `quantity`.
    link: Callable[[Recorder, Campaign, UUID, Printing], None]  # Swaps a card, by id, for that printing.


PLACES: list[Place] = []
