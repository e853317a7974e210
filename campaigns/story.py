"""The MJ's Markdown, with `[[card name]]` links."""

import functools
import re
from collections.abc import Iterable
from urllib.parse import urlencode
from uuid import UUID

import nh3
from django.core import signing
from django.urls import reverse
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from campaigns.models import Campaign
from cards.access import Scope
from cards.models import CardName, Printing
from cards.queries import search
from rulebook import french

_LONGEST_NAME = 150
_LINK = re.compile(rf"\[\[([^\]\n]{{1,{_LONGEST_NAME}}})\]\]")


def signer(campaign_id: UUID) -> signing.Signer:
    """Card links are signed: a reader can open the typed-in cards that a text names, and no others."""
    return signing.Signer(salt=f"card-link:{campaign_id}")


def _card_link(state: StateInline, silent: bool) -> bool:
    if not state.src.startswith("[[", state.pos):
        return False
    end = state.src.find("]]", state.pos, min(state.posMax, state.pos + _LONGEST_NAME))
    name = state.src[state.pos + 2 : end].strip()
    if end < 0 or not name or "\n" in name:
        return False
    if not silent:
        campaign_id = state.env["campaign"]
        query = urlencode({"nom": signer(campaign_id).sign(name)})
        address = f"{reverse('campaigns:named_card', args=[campaign_id])}?{query}"
        state.push("link_open", "a", 1).attrs = {"href": address, "data-panel": ""}
        state.push("text", "", 0).content = name
        state.push("link_close", "a", -1)
    state.pos = end + 2
    return True


_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])
_MARKDOWN.disable("image")
_MARKDOWN.inline.ruler.before("link", "card_link", _card_link)


@functools.lru_cache(maxsize=256)
def render(text: str, campaign_id: UUID) -> str:
    environment = {"campaign": campaign_id}
    tokens = _MARKDOWN.parse(text, environment)
    for token in tokens:
        # The page around the text owns the first two heading levels.
        if token.type in ("heading_open", "heading_close"):
            token.tag = "h3" if token.tag in ("h1", "h2") else "h4"
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, environment)
    attributes = {"a": {"href", "data-panel"}, "ol": {"start"}}
    return nh3.clean(html, attributes=attributes, url_schemes={"http", "https", "mailto"})


def unknown_names(campaign: Campaign, texts: Iterable[str]) -> list[str]:
    """The `[[names]]` in these texts that lead to no card."""
    names = {french.fold(name): name.strip() for text in texts for name in _LINK.findall(text)}
    scope = Scope(campaign.mj_id, all_typed=True)
    named = CardName.objects.filter(scope.condition("card__"), folded__in=names)
    known = set(named.values_list("folded", flat=True))
    return [name for folded, name in names.items() if name and folded not in known]


def card_named(campaign: Campaign, name: str) -> Printing | None:
    scope = Scope(campaign.mj_id, all_typed=True)
    named = CardName.objects.filter(scope.condition("card__"), folded=french.fold(name))
    card_id = named.order_by("-card__typed_in", "-french").values_list("card", flat=True).first()
    return search.preferred_printings([card_id]).get(card_id) if card_id else None
