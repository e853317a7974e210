"""One-time links to an MJ's account."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from tables.accounts import actions
from tables.accounts.setup import has_administrator
from tables.errors import Refusal
from tables.models import AccountLink, User

LIFE = timedelta(days=14)


def invitations() -> QuerySet[AccountLink]:
    return AccountLink.objects.filter(expires_at__gt=timezone.now()).order_by("-expires_at")


def find(token: str) -> AccountLink | None:
    usable = Q(expires_at__gt=timezone.now())
    if not has_administrator():
        usable |= Q(makes_admin=True)
    return AccountLink.objects.filter(usable, token=token).first()


def invite(*, link_id: UUID, note: str) -> AccountLink:
    defaults = {"note": note, "expires_at": timezone.now() + LIFE}
    return AccountLink.objects.get_or_create(pk=link_id, defaults=defaults)[0]


@transaction.atomic
def redeem(link: AccountLink, user: User, *, name: str = "", username: str = "", password: str = "") -> None:
    """Use up the link on this user, new or not. One who has no password yet gives the three fields."""
    if not AccountLink.objects.filter(pk=link.pk).delete()[0]:
        raise Refusal("Ce lien vient d’être utilisé.")
    user.is_mj = True
    user.is_admin |= link.makes_admin
    if password:
        user.name = name
        actions.set_credentials(user, username=username, password=password)
    else:
        user.save()
