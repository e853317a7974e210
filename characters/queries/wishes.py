"""What the players seek. For the MJ alone."""

from collections.abc import Iterable
from typing import NamedTuple

from characters.models import Character, Writings
from rulebook import wishes


def of(party: Iterable[Character]) -> list[tuple[str, list[str]]]:
    """By character's name, for those who listed any."""
    rows = Writings.objects.filter(character__in=[one.pk for one in party]).exclude(wishes="")
    listed = rows.order_by("character__created_at").values_list("character__name", "wishes")
    return [(name, wishes.lines(text)) for name, text in listed if wishes.lines(text)]


def gathered(party: Iterable[Character]) -> list[str]:
    return [wish for _, lines in of(party) for wish in lines]


class Seekers(NamedTuple):
    """Characters' names."""

    exact: list[str]
    akin: list[str]


def seekers(listed: Iterable[tuple[str, list[str]]], card: wishes.Facts) -> Seekers:
    """Who, of the lists that `of` gives, asked for this card, or for one of its sort."""
    rated = [(name, wishes.match(lines, card)) for name, lines in listed]
    return Seekers(*([name for name, own in rated if own == rate] for rate in (wishes.EXACT, wishes.AKIN)))
