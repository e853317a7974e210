from django.urls import reverse

from tables.models import AccountLink, User


def has_administrator() -> bool:
    return User.objects.filter(is_admin=True).exists()


def setup_path() -> str | None:
    """The one-time link that makes the administrator, while there is none. Every process gives the same."""
    if has_administrator():
        return None
    link, _ = AccountLink.objects.get_or_create(makes_admin=True)
    return reverse("welcome", "tables.urls", [link.token])  # The launcher need not load every app's views.
