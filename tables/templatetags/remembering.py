"""The fragment cache. A live screen is drawn again at each change, when most of its rows are the same."""

import dataclasses
import functools
import re
from datetime import datetime
from typing import Any
from uuid import UUID

from django import template
from django.template import Context
from django.template.base import FilterExpression, Node, NodeList, Parser, Token, token_kwargs

register = template.Library()

_ROWS_KEPT = 6000
_INDENTATION = re.compile(r"(?<=\n) +")  # It would be compressed again with each page.
_SCALARS = (str, int, UUID, datetime, type(None))


@register.tag
def remember(parser: Parser, token: Token) -> Node:
    """`{% remember row=row %}…{% endremember %}`. The body sees the values named and nothing else, so it
    cannot show one reader what was drawn for another."""
    values = token_kwargs(token.split_contents()[1:], parser)
    body = parser.parse(["endremember"])
    parser.delete_first_token()
    return _Remembered(values, body)


class _Remembered(Node):
    def __init__(self, values: dict[str, FilterExpression], body: NodeList) -> None:
        self.values, self.nodelist = values, body
        self._drawn = functools.lru_cache(maxsize=_ROWS_KEPT, typed=True)(self._draw)

    def render(self, context: Context) -> str:
        return self._drawn(context.template, *(value.resolve(context) for value in self.values.values()))

    def _draw(self, page: Any, *values: object) -> str:
        _check_plain(values)
        context = Context(dict(zip(self.values, values, strict=True)))
        with context.render_context.push_state(page), context.bind_template(page):
            return _INDENTATION.sub("", self.nodelist.render(context))


def _check_plain(value: Any) -> None:
    """A model's row would compare equal to itself after a change, and so be drawn stale."""
    if dataclasses.is_dataclass(value):
        value = tuple(vars(value).values())
    if not isinstance(value, tuple):
        raise TypeError(f"remember takes plain values, not a {type(value).__name__}.")
    for each in value:
        if not isinstance(each, _SCALARS):
            _check_plain(each)
