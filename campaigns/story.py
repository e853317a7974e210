"""Markdown, with `[[name]]` links to entries, characters, shops and cards."""

import functools
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple
from urllib.parse import urlencode
from uuid import UUID

import nh3
from django.core import signing
from django.urls import reverse
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from campaigns.access import Viewer
from cards.access import Scope
from cards.models import CardName
from cards.queries import search
from rulebook import french

_LONGEST_NAME = 150
LINK = re.compile(rf"\[\[([^\]\n]{{1,{_LONGEST_NAME}}})\]\]")


class Target(NamedTuple):
    url: str
    in_panel: bool = True


# Each gives, by folded name, what this viewer may open. The first to answer wins, and cards come last.
TARGETS: list[Callable[[Viewer, set[str]], dict[str, Target]]] = []


def names_in(texts: Iterable[str]) -> dict[str, str]:
    """By folded name."""
    found = {french.fold(name): name.strip() for text in texts for name in LINK.findall(text)}
    found.pop("", None)
    return found


def targets(viewer: Viewer, keys: set[str]) -> dict[str, Target]:
    found: dict[str, Target] = {}
    for source in (*TARGETS, _cards):
        if missing := keys - found.keys():
            found |= source(viewer, missing)
    return found


def unknown_names(viewer: Viewer, texts: Iterable[str]) -> list[str]:
    names = names_in(texts)
    known = targets(viewer, set(names))
    return [name for key, name in names.items() if key not in known]


def _cards(viewer: Viewer, keys: set[str]) -> dict[str, Target]:
    scope = Scope(viewer.campaign.mj_id, all_typed=True)
    named = CardName.objects.filter(scope.condition("card__"), folded__in=keys)
    ids = dict(named.order_by("card__typed_in", "french").values_list("folded", "card"))
    chosen = search.preferred_printings(ids.values())
    return {key: Target(reverse("cards:detail", args=[chosen[pk].pk])) for key, pk in ids.items()}


def signer(campaign_id: UUID) -> signing.Signer:
    """Links are signed: a reader can open the typed-in cards that a text names, and no others."""
    return signing.Signer(salt=f"card-link:{campaign_id}")


def address(campaign_id: UUID, name: str) -> str:
    query = urlencode({"nom": signer(campaign_id).sign(name)})
    return f"{reverse('campaigns:named_card', args=[campaign_id])}?{query}"


def _link(state: StateInline, silent: bool) -> bool:
    if not (found := LINK.match(state.src, state.pos, state.posMax)) or not french.fold(
        name := found[1].strip()
    ):
        return False
    if not silent:
        if href := state.env["address"](name):
            state.push("link_open", "a", 1).attrs = {"href": href, "data-panel": ""}
        state.push("text", "", 0).content = name
        if href:
            state.push("link_close", "a", -1)
    state.pos = found.end()
    return True


_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])
_MARKDOWN.disable("image")
_MARKDOWN.inline.ruler.before("link", "named_link", _link)


def plain_names(viewer: Viewer, text: str) -> frozenset[str]:
    """To a player, a secret reads like a name that leads nowhere. The MJ's tap offers to create it."""
    keys = set() if viewer.is_mj else set(names_in([text]))
    return frozenset(keys - targets(viewer, keys).keys())


@functools.lru_cache(maxsize=256)
def render(text: str, campaign_id: UUID, plain: frozenset[str] = frozenset()) -> str:
    return to_html(text, lambda name: "" if french.fold(name) in plain else address(campaign_id, name))


def blocks(text: str) -> list[Token]:
    return _MARKDOWN.parse(text, {"address": lambda _: ""})


def to_html(text: str, address_of: Callable[[str], str]) -> str:
    """A name whose address is empty is plain text."""
    environment = {"address": address_of}
    tokens = _MARKDOWN.parse(text, environment)
    for token in tokens:
        # The page around the text owns the first two heading levels.
        if token.type in ("heading_open", "heading_close"):
            token.tag = "h3" if token.tag in ("h1", "h2") else "h4"
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, environment)
    attributes = {"a": {"href", "data-panel"}, "ol": {"start"}}
    return nh3.clean(html, attributes=attributes, url_schemes={"http", "https", "mailto"})
