from collections.abc import Callable
from uuid import UUID

from django.urls import reverse

_PLACEHOLDER = UUID(int=0)


def of(route: str, *leading: UUID) -> Callable[[UUID], str]:
    """A route's address by its last id, reversed once for a whole list."""
    head, tail = reverse(route, args=[*leading, _PLACEHOLDER]).split(str(_PLACEHOLDER))
    return lambda row_id: f"{head}{row_id}{tail}"
