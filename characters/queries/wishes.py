"""What the players seek. For the MJ alone."""

from collections.abc import Iterable

from characters.models import Character, Writings
from rulebook import wishes


def of(party: Iterable[Character]) -> list[tuple[str, list[str]]]:
    """By character's name, for those who listed any."""
    rows = Writings.objects.filter(character__in=[one.pk for one in party]).exclude(wishes="")
    listed = rows.order_by("character__created_at").values_list("character__name", "wishes")
    return [(name, wishes.lines(text)) for name, text in listed if wishes.lines(text)]


def gathered(party: Iterable[Character]) -> list[str]:
    return [wish for _, lines in of(party) for wish in lines]
