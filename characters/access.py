from collections.abc import Collection
from typing import Any, TypeVar
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from campaigns import access as campaigns
from campaigns.access import Viewer
from characters.models import Character, Copy
from rulebook.terms import Zone
from tables.errors import Refusal
from tables.models import Seat, Tracked
from tables.prepared import first, prepared

_Row = TypeVar("_Row", bound=Tracked)

_DRAFTS = (Character.Status.DRAFT, Character.Status.SUBMITTED)
IN_PLAY = (Character.Status.DRAFT, Character.Status.SUBMITTED, Character.Status.ACTIVE)


def runs(viewer: Viewer, character: Character) -> bool:
    return viewer.is_mj or character.seat_id == viewer.seat.pk


def sees_belongings(viewer: Viewer, character: Character) -> bool:
    return runs(viewer, character) or viewer.rules.open_sheets


def party(viewer: Viewer) -> QuerySet[Character]:
    """The campaign's active characters. Give a player's template their summaries, not these rows."""
    return viewer.campaign.characters.filter(status=Character.Status.ACTIVE)


def known(viewer: Viewer) -> QuerySet[Character]:
    """Any character of the campaign, a teammate's draft aside."""
    found = viewer.campaign.characters.all()
    return found if viewer.is_mj else found.filter(Q(seat=viewer.seat) | ~Q(status__in=_DRAFTS))


def known_copies(viewer: Viewer) -> QuerySet[Copy]:
    found = Copy.objects.filter(holder__in=known(viewer))
    shown = Q(secret=False) if viewer.rules.open_sheets else Q(secret=False, zone=Zone.BARDA)
    return found if viewer.is_mj else found.filter(Q(holder__seat=viewer.seat) | shown)


@prepared
def _in_play(seat_id: UUID) -> QuerySet[Character]:
    return Character.objects.filter(seat=seat_id, status__in=IN_PLAY).reverse()[:1]


def own_character(viewer: Viewer) -> Character | None:
    """The character that this player is playing or creating."""
    found = first(_in_play(viewer.seat.pk))
    if found:
        found.campaign = viewer.campaign
    return found


def for_member(request: HttpRequest, character_id: UUID) -> tuple[Viewer, Character]:
    """Any character of the campaign, a teammate's draft aside."""
    character = campaigns.fetch(request, Character, character_id)
    viewer = campaigns.member(request, character.campaign_id)
    if character.is_draft and not runs(viewer, character):
        raise Http404
    character.campaign = viewer.campaign
    return viewer, character


def for_owner(request: HttpRequest, character_id: UUID) -> tuple[Viewer, Character]:
    """A character for its player or the MJ."""
    viewer, character = for_member(request, character_id)
    if not runs(viewer, character):
        raise Http404
    return viewer, character


def for_mj(request: HttpRequest, character_id: UUID) -> tuple[Viewer, Character]:
    """A character for the MJ alone."""
    return campaigns.only_mj(*for_member(request, character_id))


def owned(
    request: HttpRequest, rows: QuerySet[_Row], row_id: UUID, *, mj: bool = False
) -> tuple[Viewer, _Row]:
    """A row that has a `character`, for that character's player or the MJ."""
    found: Any = campaigns.fetch(request, rows, row_id)
    viewer, found.character = (for_mj if mj else for_owner)(request, found.character_id)
    return viewer, found


def copy(request: HttpRequest, copy_id: UUID) -> tuple[Viewer, Copy]:
    """A card for its holder or the MJ."""
    found = campaigns.fetch(request, Copy.objects.select_related("printing__card"), copy_id)
    viewer, found.holder = for_owner(request, found.holder_id)
    return viewer, found


def copies(character: Character, ids: Collection[UUID]) -> list[Copy]:
    """The cards that a form names, which must all be this character's."""
    found = list(character.copies.filter(pk__in=ids).select_related("printing__card"))
    if len(found) != len(set(ids)):
        raise Refusal("Une de ces cartes n’est plus là : vérifie ta sélection.")
    return found


def shows_picture(seat: Seat, picture_id: UUID) -> bool:
    return Character.objects.filter(Q(seat=seat) | ~Q(status__in=_DRAFTS), portrait=picture_id).exists()


def row(among: QuerySet[_Row], row_id: str) -> _Row:
    """The row that a form or a query string names, among those that this person may touch."""
    try:
        return get_object_or_404(among, pk=row_id)
    except ValidationError:
        raise Http404 from None
