from django.db.models import Q, QuerySet
from django.utils import timezone

from tables.accounts.setup import has_administrator
from tables.models import AccountLink


def invitations() -> QuerySet[AccountLink]:
    return AccountLink.objects.filter(expires_at__gt=timezone.now()).order_by("-expires_at")


def find(token: str) -> AccountLink | None:
    usable = Q(expires_at__gt=timezone.now())
    if not has_administrator():
        usable |= Q(makes_admin=True)
    return AccountLink.objects.filter(usable, token=token).first()
