from django import template
from django.utils.safestring import SafeString, mark_safe

from campaigns.models import Campaign
from campaigns.story import render

register = template.Library()


@register.filter
def story(text: str, campaign: Campaign) -> SafeString:
    """Markdown written by the MJ, as safe HTML. Wrap it in `class="story"`."""
    return mark_safe(render(text, campaign.pk))
