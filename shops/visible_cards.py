"""Typed-in cards become findable by a player once a shop has shown them."""

from typing import Any

from django.db.models import Q

from cards.intake import register_shown
from shops.models import Stock
from tables.models import Seat


@register_shown
def on_display(seat: Seat) -> Any:
    lines = Stock.objects.filter(shop__campaign=seat.table_id, shop__retired=False, hidden=False)
    theirs = Q(shop__customer=None) | Q(shop__customer__seat=seat)
    return lines.filter(theirs, Q(shop__is_open=True) | Q(seen=True)).values("printing__card")
