"""One-time links to an MJ's account."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from tables.accounts import queries
from tables.accounts.actions import account
from tables.errors import Refusal
from tables.models import AccountLink, User

LIFE = timedelta(days=14)


def invite(*, link_id: UUID, note: str) -> AccountLink:
    defaults = {"note": note, "expires_at": timezone.now() + LIFE}
    return AccountLink.objects.get_or_create(pk=link_id, defaults=defaults)[0]


def revoke(link_id: UUID) -> None:
    queries.invitations().filter(pk=link_id).delete()


@transaction.atomic
def redeem(link: AccountLink, user: User, *, name: str = "", username: str = "", password: str = "") -> None:
    """Use up the link on this user, new or not. One who has no password yet gives the three fields."""
    if not AccountLink.objects.filter(pk=link.pk).delete()[0]:
        raise Refusal("Ce lien vient d’être utilisé.")
    user.is_mj = True
    user.is_admin |= link.makes_admin
    if password:
        user.name = name
        account.set_credentials(user, username=username, password=password)
    else:
        user.save()
