"""The barda's multipliers, for the sentences that quote them."""

from django import template

from rulebook import prices

register = template.Library()


@register.simple_tag
def purchase_factor() -> int:
    return prices.BARDA_PURCHASE_FACTOR


@register.simple_tag
def resale_factor() -> int:
    return prices.BARDA_RESALE_FACTOR
