"""A shop as plain data, to copy it or carry it to another installation."""

from collections.abc import Mapping
from typing import Any

from campaigns.models import Campaign
from cards.models import Printing
from shops.actions.shops import found
from shops.actions.stock import MOST_LINES
from shops.models import Shop, Stock
from shops.queries.files import LineData, ShopData
from tables import archives
from tables.journal import Recorder


def load(rec: Recorder, campaign: Campaign, data: dict[str, Any], printings: Mapping[str, Printing]) -> Shop:
    """A closed shop made from `dump`'s data. `printings` is keyed by the ids in it. Writes no line."""
    fields = archives.checked(ShopData(data), "une boutique")
    where = f"le stock de « {fields['name']} »"
    lines = [archives.checked(LineData(line), where) for line in archives.records(data, "stock", MOST_LINES)]
    if any(line["printing"] not in printings for line in lines):
        raise archives.damaged(f"{where} cite une carte inconnue")
    shop = found(rec, campaign, **fields)
    rec.create_all([Stock(shop=shop, **{**line, "printing": printings[line["printing"]]}) for line in lines])
    return shop
