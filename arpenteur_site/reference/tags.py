"""Links from a screen to the rule that it applies. They are built in, and make no query."""

from django import template
from django.urls import reverse
from django.utils.html import format_html

from arpenteur_site.reference import book
from tables.templatetags.ui import icon

register = template.Library()


@register.simple_tag(takes_context=True)
def rules_url(context: template.Context) -> str:
    """The whole reference: within a campaign, the one that follows its house rules."""
    viewer = context.get("viewer")
    campaign = getattr(viewer, "campaign", None)
    return reverse("campaign_rules", args=[campaign.pk]) if campaign else reverse("rules")


@register.simple_tag(takes_context=True)
def rule(context: template.Context, anchor: str) -> str:
    """A help icon that opens one article in the panel."""
    return format_html(
        '<a class="btn btn-quiet btn-icon no-print" href="{0}?article={1}" data-panel'
        ' aria-label="Lire la règle" title="{2}">{3}</a>',
        rules_url(context),
        anchor,
        book.articles()[anchor].title,
        icon("help"),
    )


@register.simple_tag(takes_context=True)
def rule_fold(context: template.Context, anchor: str) -> str:
    """One article that unfolds in place. For a panel, whose form `rule` would replace."""
    return format_html(
        '<details id="rule-{1}" class="no-print" data-keep hx-get="{0}?article={1}" hx-trigger="toggle"'
        ' hx-params="none" hx-select=".rule-text" hx-target="find div" hx-swap="innerHTML">'
        '<summary class="hint">{2}Lire la règle</summary><div></div></details>',
        rules_url(context),
        book.articles()[anchor].anchor,
        icon("help"),
    )
