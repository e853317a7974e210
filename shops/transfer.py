"""A shop as plain data, to copy it or carry it to another installation."""

from collections.abc import Mapping
from typing import Any

from django import forms

from campaigns.models import Campaign
from cards.models import Printing
from rulebook.wares import ShopKind, Ware
from shops.actions import found
from shops.actions.stocking import HIGHEST_PRICE, MOST_COPIES, MOST_LINES
from shops.models import Shop, Stock
from tables import archives, prose
from tables.journal import Recorder


class _ShopData(forms.Form):
    name = forms.CharField(max_length=100)
    kind = forms.ChoiceField(choices=ShopKind.choices())
    speciality = forms.CharField(max_length=100, required=False)
    town = forms.CharField(max_length=100, required=False)
    plane = forms.CharField(max_length=60, required=False)
    keeper = forms.CharField(max_length=100, required=False)
    description = forms.CharField(max_length=prose.LONGEST, required=False, strip=False)
    notes = forms.CharField(max_length=prose.LONGEST, required=False, strip=False)
    buys = forms.MultipleChoiceField(choices=Ware.choices(), required=False)


class _LineData(forms.Form):
    printing = forms.CharField()
    quantity = forms.IntegerField(min_value=0, max_value=MOST_COPIES)
    usual = forms.IntegerField(min_value=0, max_value=MOST_COPIES)
    price = forms.IntegerField(min_value=0, max_value=HIGHEST_PRICE)
    estimated = forms.BooleanField(required=False)
    hidden = forms.BooleanField(required=False)
    unlimited = forms.BooleanField(required=False)
    barda = forms.BooleanField(required=False)
    wild = forms.BooleanField(required=False)


def dump(shop: Shop) -> dict[str, Any]:
    """What was prepared. Haggled prices, thefts and whether it has been open stay behind."""
    lines = shop.stock.order_by("printing__card__folded", "created_at").values(*_LineData.base_fields)
    return {
        **{name: getattr(shop, name) for name in _ShopData.base_fields},
        "stock": [{**line, "printing": str(line["printing"])} for line in lines],
    }


def load(rec: Recorder, campaign: Campaign, data: dict[str, Any], printings: Mapping[str, Printing]) -> Shop:
    """A closed shop made from `dump`'s data. `printings` is keyed by the ids in it. Writes no line."""
    fields = archives.checked(_ShopData(data), "une boutique")
    where = f"le stock de « {fields['name']} »"
    lines = [archives.checked(_LineData(line), where) for line in archives.records(data, "stock", MOST_LINES)]
    if any(line["printing"] not in printings for line in lines):
        raise archives.damaged(f"{where} cite une carte inconnue")
    shop = found(rec, campaign, **fields)
    rec.create_all([Stock(shop=shop, **{**line, "printing": printings[line["printing"]]}) for line in lines])
    return shop
