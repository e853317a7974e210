"""Visiting every route of the site with the rows of a `World`."""

import functools
import gzip
import itertools
from urllib.parse import parse_qs, urljoin, urlsplit

from django.urls import resolve, reverse

from tests.support.routes import Page, all_routes

# Whoever holds one of these links was meant to: it shows the campaign's name and its seats.
BY_INVITATION = "token"


def addresses(world):
    """(route name, parameter names, address), with every row of the world in each parameter."""
    rows = functools.cache(world.rows)
    for name, parameters in all_routes():
        for values in itertools.product(*map(rows, parameters)):
            yield name, parameters, reverse(name, kwargs=dict(zip(parameters, values, strict=True)))


def received(response):
    body = b"".join(response) if response.streaming else response.content
    body = gzip.decompress(body) if body.startswith(b"\x1f\x8b") else body
    return f"{dict(response.headers)}\n{body.decode(errors='replace')}"


def shape(url):
    parts = urlsplit(url)
    return parts.path, tuple(sorted(parse_qs(parts.query)))


def crawl(world, person):
    """Every route, then every link that they offer: one address for each path and set of query names."""
    pending = [url for _, parameters, url in addresses(world) if BY_INVITATION not in parameters]
    routes = {(resolve(url).view_name, ()) for url in pending}
    for url in pending:
        response = person.get(url)
        assert response.status_code < 500, url
        text = received(response)
        page = Page(url, text if "html" in response.get("Content-Type", "") else "")
        yield url, response, text, page
        for link in (
            urljoin(url, link).split("#")[0] for link in page.links if not link.startswith("/static/")
        ):
            path, names = shape(link)
            if (resolve(path).view_name, names) not in routes:
                routes.add((resolve(path).view_name, names))
                pending.append(link)
