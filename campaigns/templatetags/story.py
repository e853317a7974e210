from django import template
from django.utils.safestring import SafeString, mark_safe

from campaigns import story as stories
from campaigns.access import Viewer
from rulebook import french

register = template.Library()


@register.filter
def story(text: str, viewer: Viewer) -> SafeString:
    """Markdown as safe HTML, with the links that this viewer may follow. Wrap it in `class="story"`."""
    return mark_safe(stories.render(text, viewer.campaign.pk, stories.plain_names(viewer, text)))


@register.filter
def story_within(text: str, anchors: dict[str, str]) -> SafeString:
    """The same for a file, where a name leads to its anchor, by folded name, or nowhere."""
    return mark_safe(stories.to_html(text, lambda name: anchors.get(french.fold(name), "")))


@register.filter
def links(text: str, viewer: Viewer) -> list[tuple[str, str]]:
    """The names and addresses of a text's links, for under a field that shows it raw."""
    plain = stories.plain_names(viewer, text)
    names = [name for key, name in stories.names_in([text]).items() if key not in plain]
    return [(name, stories.address(viewer.campaign.pk, name)) for name in names]
