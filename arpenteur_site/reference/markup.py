"""The tags that chapters are written with: `{% load reference_markup %}`."""

import re
from typing import Any

from django import forms, template
from django.template.loader import render_to_string
from django.utils.html import format_html

from arpenteur_site.reference.book import Article, Aside
from arpenteur_site.reference.charts import Chart
from campaigns.forms import house_rules
from rulebook import french
from rulebook.house import DEFAULT

register = template.Library()
_SPACE_AFTER_NUMBER = re.compile(r"(?<=\d) (?=[^\W\d]|€)")


def _typeset(text: str) -> str:
    return _SPACE_AFTER_NUMBER.sub(french.NBSP, french.typeset(text))


@register.simple_block_tag(takes_context=True)
def article(context: template.Context, content: str, anchor: str, title: str, keywords: str = "") -> str:
    draft = context["draft"]
    draft.articles.append(Article(anchor, title, _typeset(content), keywords, tuple(draft.asides)))
    draft.asides.clear()
    return ""


def _set_aside(context: template.Context, kind: Aside, text: str) -> str:
    context["draft"].asides.append((kind, _typeset(text)))
    return text


@register.simple_block_tag(takes_context=True)
def ruling(context: template.Context, content: str) -> str:
    """A choice of ours, where the game is unclear or silent."""
    text = format_html('<p class="ruling"><b class="eyebrow">Notre arbitrage</b> {}</p>', content)
    return _set_aside(context, Aside.RULING, text)


@register.simple_tag(takes_context=True)
def setting(context: template.Context, *names: str) -> str:
    """House rules, named as on the MJ's form, each with its default if the campaign has changed it."""
    rows = []
    for name in names:
        field = house_rules.HouseRulesForm.base_fields[name]
        value, default = getattr(context["house"], name), getattr(DEFAULT, name)
        rows.append(
            {
                "label": field.label,
                "value": house_rules.shown(value),
                "default": house_rules.shown(default) if value != default else "",
                "meaning": field.help_text if isinstance(field, forms.BooleanField) else "",
            }
        )
    told = {"rows": rows, "changed": any(row["default"] for row in rows)}
    return _set_aside(context, Aside.SETTING, render_to_string("reference/setting.html", told))


@register.simple_block_tag
def example(content: str) -> str:
    return format_html('<p class="example"><b>Exemple.</b> {}</p>', content)


@register.inclusion_tag("reference/chart.html")
def chart(drawn: Chart) -> dict[str, Any]:
    return {"chart": drawn}
