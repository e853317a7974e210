from typing import Any

from django import forms

from rulebook.wares import ShopKind, Ware
from shops.actions.stock import HIGHEST_PRICE, MOST_COPIES
from shops.models import Shop
from tables import prose


class ShopData(forms.Form):
    name = forms.CharField(max_length=100)
    kind = forms.ChoiceField(choices=ShopKind.choices())
    speciality = forms.CharField(max_length=100, required=False)
    town = forms.CharField(max_length=100, required=False)
    plane = forms.CharField(max_length=60, required=False)
    keeper = forms.CharField(max_length=100, required=False)
    description = forms.CharField(max_length=prose.LONGEST, required=False, strip=False)
    notes = forms.CharField(max_length=prose.LONGEST, required=False, strip=False)
    buys = forms.MultipleChoiceField(choices=Ware.choices(), required=False)


class LineData(forms.Form):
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
    """What was prepared. Purchases, sales, haggling, thefts and whether it has been open stay behind."""
    lines = list(shop.stock.order_by("printing__card__folded", "created_at").values(*LineData.base_fields))
    if shop.visited:
        # What the players sold there has no usual quantity.
        lines = [{**line, "quantity": line["usual"]} for line in lines if line["usual"] or line["unlimited"]]
    return {
        **{name: getattr(shop, name) for name in ShopData.base_fields},
        "stock": [{**line, "printing": str(line["printing"])} for line in lines],
    }
