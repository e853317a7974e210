"""Every route of the site, and every form on a page."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

from django.urls import URLResolver, get_resolver


def all_routes(patterns=None, namespace="", inherited=()):
    """(name, parameter names) for each route."""
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        parameters = (*inherited, *entry.pattern.converters)
        if isinstance(entry, URLResolver):
            inner = f"{namespace}{entry.namespace}:" if entry.namespace else namespace
            yield from all_routes(entry.url_patterns, inner, parameters)
        else:
            yield namespace + entry.name, parameters


@dataclass
class Form:
    method: str
    action: str
    fields: dict = field(default_factory=dict)


class Page(HTMLParser):
    """A page's links, and its forms as each of their buttons would send them."""

    def __init__(self, url, html):
        super().__init__()
        self.url, self.links, self.forms = url, [], []
        self._form = self._select = None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = {name: value or "" for name, value in attrs}
        self.links += [
            attrs[name]
            for name in ("href", "src", "data-src", "data-preview", "hx-get")
            if attrs.get(name, "").startswith(("/", "?"))
        ]
        if "data-prose" in attrs:
            fields = {"field": attrs["data-field"], "version": attrs["data-version"], "text": "Texte"}
            self.forms.append(Form("post", attrs["data-prose"], fields))
        if tag == "form":
            self._form, self._buttons = Form(attrs.get("method", "get"), attrs.get("action") or self.url), []
        elif self._form is None:
            return
        elif tag == "button" and attrs.get("type") != "button":
            self._buttons.append(attrs)
        elif tag == "select" and "name" in attrs:
            self._select = attrs["name"]
        elif tag == "option" and self._select:
            self._choose(self._select, attrs.get("value", ""), "selected" in attrs)
        elif tag in ("input", "textarea") and "name" in attrs:
            ticked = attrs.get("type") in ("checkbox", "radio")
            self._choose(attrs["name"], attrs.get("value", "on" if ticked else "") or "1", "checked" in attrs)

    def _choose(self, name, value, chosen):
        if chosen or not self._form.fields.get(name):
            self._form.fields[name] = value

    def handle_endtag(self, tag):
        if tag == "select":
            self._select = None
        elif tag == "form" and self._form:
            for button in self._buttons or [{}]:
                pressed = {button["name"]: button.get("value", "")} if "name" in button else {}
                action = button.get("formaction", self._form.action)
                self.forms.append(Form(self._form.method, action, {**self._form.fields, **pressed}))
            self._form = None
