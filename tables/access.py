"""Who is asking, and from which seat. Hidden and missing things answer the same 404."""

from uuid import UUID

from django.db.models import Exists, OuterRef
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from tables.errors import Refusal
from tables.models import Entry, Line, Picture, Seat, User

# Session key: {table id: seat id} for each table that its MJ is looking at through a player's eyes.
VIEW_AS = "view_as"


class SignInRequired(Exception):
    pass


def user(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise SignInRequired
    return request.user


def admin(request: HttpRequest) -> User:
    if not user(request).is_admin:
        raise Http404
    return user(request)


def own_seat(request: HttpRequest, table_id: UUID) -> Seat:
    return get_object_or_404(Seat, table=table_id, user=user(request), removed=False)


def seat(request: HttpRequest, table_id: UUID) -> Seat:
    """The seat this request reads and acts from."""
    return through_whose_eyes(request, own_seat(request, table_id))


def through_whose_eyes(request: HttpRequest, own: Seat) -> Seat:
    """The player's seat when the MJ has asked to see the table as they do, which is read-only."""
    borrowed_id = own.is_mj and request.session.get(VIEW_AS, {}).get(str(own.table_id))
    borrowed = borrowed_id and Seat.objects.filter(pk=borrowed_id, table=own.table_id).first()
    if not borrowed:
        return own
    if request.method == "POST":
        raise Refusal(f"Tu regardes l’écran de {borrowed.name} : reviens à ta vue de MJ pour agir.")
    return borrowed


def entry(request: HttpRequest, entry_id: UUID) -> tuple[Seat, Entry]:
    user(request)
    found = get_object_or_404(Entry, pk=entry_id)
    reader = seat(request, found.table_id)
    if not Line.objects.filter(entry=found).seen_by(reader).exists():
        raise Http404
    return reader, found


def picture(request: HttpRequest, picture_id: UUID) -> Picture:
    seated = Seat.objects.filter(table=OuterRef("table"), user=user(request), removed=False)
    return get_object_or_404(Picture.objects.filter(Exists(seated)), pk=picture_id)
