"""The design system's tags and filters. They are built in: no template needs to load them."""

import functools
import re
from collections.abc import Sequence
from typing import Any

from django import forms, template
from django.db import models
from django.templatetags.static import static
from django.utils.html import conditional_escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from rulebook import french
from rulebook.terms import Colour
from tables import form_errors
from tables import prose as prose_rules
from tables.models import Picture

register = template.Library()
register.filter("number", french.number)
register.filter("signed", french.signed)
register.filter("po", french.gold)
register.filter("picture", Picture.address)
register.filter("of", french.of)
register.filter("faults", form_errors.listed)

_SYMBOL = re.compile(r"\{([^{}]{1,7})\}")
_SYMBOL_NAMES = {**dict(Colour.choices()), "C": "Incolore", "T": "Engager", "Q": "Dégager", "P": "2 PV"}


@register.filter
def count(value: int, words: str) -> str:
    """`{{ n|count:"carte" }}`, or `{{ n|count:"carte de plan,cartes de plan" }}`."""
    return french.count(value, *words.split(","))


@register.simple_tag
@functools.cache
def icon(name: str) -> SafeString:
    """A decorative icon from static/img/icons.svg."""
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("img/icons.svg"), name
    )


@functools.lru_cache(maxsize=512)
def _pip(symbol: str) -> SafeString:
    parts = symbol.upper().split("/")
    colours = [part for part in parts if part in tuple(Colour)]
    label = " ou ".join(_SYMBOL_NAMES.get(part, part) for part in parts)
    classes = "".join(f" {prefix}-{colour}" for prefix, colour in zip(("pip", "or"), colours, strict=False))
    face = icon(f"mana-{parts[0]}") if len(parts) == 1 and parts[0] in (*Colour, "C", "T") else "".join(parts)
    return format_html('<span class="pip{}" role="img" aria-label="{}">{}</span>', classes, label, face)


@register.filter
def mana(text: str) -> SafeString:
    """Text with each `{2}`, `{R}` or `{W/U}` drawn as a pip."""
    pieces = _SYMBOL.split(text)
    return mark_safe(
        "".join(_pip(p) if index % 2 else conditional_escape(p) for index, p in enumerate(pieces))
    )


@register.filter
def pips(colours: str) -> SafeString:
    """Stored colours, such as "WU", drawn as pips."""
    return format_html_join("", "{}", ([_pip(colour)] for colour in colours))


@register.filter
def tint(colours: str) -> str:
    """Classes that set --tint and --tint-2 from stored colours."""
    return f"tint-{colours[0]} tint2-{colours[-1]}" if colours else "tint-C tint2-C"


@register.inclusion_tag("components/field.html")
def field(bound: forms.BoundField) -> dict[str, Any]:
    return {"field": bound, "grouped": bound.use_fieldset, "checkbox": bound.widget_type == "checkbox"}


@register.inclusion_tag("components/prose.html", takes_context=True)
def prose(
    context: template.Context,
    row: models.Model,
    name: str,
    url: str,
    label: str,
    rows: int = 4,
    hint: str = "",
    suggestions: Sequence[str] = (),
) -> dict[str, Any]:
    """A text field saved as it is typed, by a view that calls `tables.prose.save`. One row makes an input."""
    text = getattr(row, name)
    return {
        "id": f"prose-{row.pk}-{name}",
        "viewer": context.get("viewer"),
        "name": name,
        "url": url,
        "label": label,
        "rows": rows,
        "hint": hint,
        "suggestions": suggestions,
        "text": text,
        "version": prose_rules.version(text),
    }
