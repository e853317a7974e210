"""Who is asking, and from which seat. Hidden and missing things answer the same 404."""

from collections.abc import Callable
from uuid import UUID

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from rulebook import french
from tables.errors import Refusal
from tables.models import Entry, Job, Line, Picture, Seat, User

# Session key: {table id: seat id} for each table that its MJ is looking at through a player's eyes.
VIEW_AS = "view_as"
# Each tells whether something that this player may see just now bears that picture.
PICTURE_SHOWERS: list[Callable[[Seat, UUID], bool]] = []


class SignInRequired(Exception):
    pass


def user(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise SignInRequired
    return request.user


def mj(request: HttpRequest) -> User:
    """Someone who may lead campaigns."""
    if not user(request).is_mj:
        raise Http404
    return user(request)


def admin(request: HttpRequest) -> User:
    if not user(request).is_admin:
        raise Http404
    return user(request)


def knock(request: HttpRequest, table_id: UUID) -> None:
    """Note which table is wanted, so that a refusal can say what became of one's seat there."""
    request.table_id = table_id  # type: ignore[attr-defined]


def own_seat(request: HttpRequest, table_id: UUID) -> Seat:
    knock(request, table_id)
    return get_object_or_404(Seat.objects.held_by(user(request)), table=table_id, removed=False)


def seat(request: HttpRequest, table_id: UUID) -> Seat:
    """The seat this request reads and acts from."""
    return through_whose_eyes(request, own_seat(request, table_id))


def through_whose_eyes(request: HttpRequest, own: Seat) -> Seat:
    """The player's seat when the MJ has asked to see the table as they do, which is read-only."""
    request.player_id = None if own.is_mj else own.pk  # type: ignore[attr-defined]
    borrowed_id = own.is_mj and request.session.get(VIEW_AS, {}).get(str(own.table_id))
    borrowed = borrowed_id and Seat.objects.filter(pk=borrowed_id, table=own.table_id, is_mj=False).first()
    if not borrowed:
        return own
    if request.method == "POST":
        raise Refusal(f"Tu regardes l’écran {french.of(borrowed.name)} : reviens à ta vue de MJ pour agir.")
    return borrowed


def entry(request: HttpRequest, entry_id: UUID) -> tuple[Seat, Entry]:
    user(request)
    found = get_object_or_404(Entry, pk=entry_id)
    reader = seat(request, found.table_id)
    if not Line.objects.filter(entry=found).seen_by(reader).exists():
        raise Http404
    return reader, found


def picture(request: HttpRequest, picture_id: UUID) -> Picture:
    user(request)
    found = get_object_or_404(Picture.objects.defer("data"), pk=picture_id)
    reader = seat(request, found.table_id)
    if not (reader.is_mj or any(shows(reader, picture_id) for shows in PICTURE_SHOWERS)):
        raise Http404
    return found


def job(request: HttpRequest, job_id: UUID) -> Job:
    return get_object_or_404(Job, pk=job_id, owner_id=user(request).pk)
