"""Who may read a character's cards, and which of them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse

from campaigns import access as campaigns
from campaigns.access import Viewer
from characters import access
from characters.models import Character, Copy, Deck, Recount
from characters.queries import figures


@dataclass(frozen=True)
class Collection:
    """A character's cards as one person may see them."""

    viewer: Viewer
    character: Character

    @property
    def writable(self) -> bool:
        return access.runs(self.viewer, self.character)

    @property
    def copies(self) -> QuerySet[Copy]:
        held = self.character.copies.all()
        return held if self.writable else held.filter(secret=False)

    @cached_property
    def statuses(self) -> list[figures.DeckStatus]:
        """A teammate's figures leave the secret cards out, or a deck's size would give them away."""
        secret = self.character.copies.filter(secret=True).values_list("pk", flat=True)
        hidden = set() if self.writable else set(secret)
        found = figures.deck_statuses([self.character], self.viewer.rules, without=hidden)
        return [status for status in found[self.character.pk] if status.deck.ally_id not in hidden]

    def render(self, template: str, context: dict[str, Any]) -> HttpResponse:
        shared = {
            "who": figures.summary(self.character),
            "writable": self.writable,
            "statuses": self.statuses,
            "in_fight": self.character.in_fight,
            "is_active": self.character.is_active,
        }
        return self.viewer.render(f"characters/{template}.html", {**shared, **context})


def for_reader(request: HttpRequest, character_id: UUID) -> Collection:
    viewer, character = access.for_member(request, character_id)
    if not access.sees_belongings(viewer, character):
        raise Http404
    return Collection(viewer, character)


def for_owner(request: HttpRequest, character_id: UUID) -> Collection:
    return Collection(*access.for_owner(request, character_id))


def for_mj(request: HttpRequest, character_id: UUID) -> Collection:
    return Collection(*access.for_mj(request, character_id))


def deck_for_reader(request: HttpRequest, deck_id: UUID) -> tuple[Collection, figures.DeckStatus]:
    collection = for_reader(request, campaigns.fetch(request, Deck.objects.all(), deck_id).character_id)
    for status in collection.statuses:
        if status.deck.pk == deck_id:
            return collection, status
    raise Http404


def deck_for_owner(request: HttpRequest, deck_id: UUID) -> tuple[Viewer, Deck]:
    return access.owned(request, Deck.objects.all(), deck_id)


def deck_for_mj(request: HttpRequest, deck_id: UUID) -> tuple[Viewer, Deck]:
    return access.owned(request, Deck.objects.all(), deck_id, mj=True)


def recount_for_owner(request: HttpRequest, recount_id: UUID, *, mj: bool = False) -> tuple[Viewer, Recount]:
    return access.owned(request, Recount.objects.select_related("deck"), recount_id, mj=mj)
