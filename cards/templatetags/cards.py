"""A card as a link, a row or a tile. Built in; each takes a printing whose `card` is already loaded."""

import functools

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from cards import faces
from cards.faces import Face
from cards.models import Card, Printing
from rulebook.french import typeset
from rulebook.terms import Rarity
from tables.templatetags.ui import icon, mana, tint

register = template.Library()
_RARITY_LETTERS = {"basic": "T", "common": "C", "uncommon": "U", "rare": "R", "mythic": "M"}
_EMBLEMS = {"creature": "sword", "artifact": "shield", "land": "compass", "plane": "globe"}
_cost = functools.lru_cache(maxsize=1024)(mana)


@register.filter
def card_url(printing: Printing) -> str:
    return reverse("cards:detail", args=[printing.pk])


@register.simple_tag
@functools.cache
def rarity_mark(rarity: str) -> SafeString:
    return format_html(
        '<span class="rarity rarity-{0}" role="img" aria-label="{1}" title="{1}">{2}</span>',
        rarity,
        Rarity(rarity).label,
        _RARITY_LETTERS[rarity],
    )


@register.simple_tag
def card_link(printing: Printing) -> SafeString:
    return format_html(
        '<a class="card-link" href="{}" data-panel>{}</a>', card_url(printing), printing.card.name
    )


@register.simple_tag
def card_row(printing: Printing, link: bool = True) -> SafeString:
    """`link=False` inside a button, a label or a panel's form."""
    return face_row(faces.of(printing), card_url(printing) if link else "")


@register.simple_tag
@functools.lru_cache(maxsize=4096)
def face_row(face: Face, url: str = "") -> SafeString:
    inside = format_html(
        '<span class="card-name">{}</span><span class="card-cost">{}</span>'
        '<span class="card-type">{}</span><span class="card-marks">{} {}</span>',
        face.name,
        _cost(face.mana_cost),
        typeset(face.type_line),
        _strength(face),
        rarity_mark(face.rarity),
    )
    return _framed(f"card-row {_tint(face)}", inside, url)


@register.simple_tag
def card_tile(printing: Printing, link: bool = True) -> SafeString:
    card = printing.card
    inside = format_html(
        '<span class="card-face"><span class="card-name">{}</span><span class="card-cost">{}</span>'
        '<span class="card-emblem">{}</span><span class="card-type">{}</span>'
        '<span class="card-text">{}</span><span class="card-marks">{}<b>{}</b></span></span>{}',
        card.name,
        _cost(card.mana_cost),
        icon(_emblem(card)),
        typeset(card.type_line),
        mana(typeset(card.text)),
        rarity_mark(printing.rarity),
        _strength(card),
        format_html('<card-picture src="{}"></card-picture>', printing.image) if printing.image else "",
    )
    return _framed(f"card-tile {_tint(card)}", inside, card_url(printing) if link else "")


def _framed(classes: str, inside: SafeString, url: str) -> SafeString:
    if url:
        return format_html('<a class="{}" href="{}" data-panel>{}</a>', classes, url, inside)
    return format_html('<span class="{}">{}</span>', classes, inside)


def _tint(card: Card | Face) -> str:
    return tint(card.colours or (card.produces.replace("C", "") if card.is_land else ""))


def _strength(card: Card | Face) -> str:
    return f"{card.power}/{card.toughness}" if card.power or card.toughness else ""


def _emblem(card: Card) -> str:
    if card.is_land and len(card.produces) == 1:
        return f"mana-{card.produces}"
    return next((emblem for kind, emblem in _EMBLEMS.items() if kind in card.types), "spark")
