"""Opens every page and panel in a browser. A new route is visited without being listed here."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import resolve

from tests.support.walk import BY_INVITATION, addresses, crawl, shape
from tests.support.world import World

SERIOUS = ("serious", "critical")
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
SMALL_FIELDS = """[...document.querySelectorAll("input, select, textarea")]
    .filter((field) => !["hidden", "checkbox", "radio"].includes(field.type))
    .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16).map((field) => field.name)"""


def pages(world, person):
    """One address for each way that a route draws itself."""
    doors = [url for _, parameters, url in addresses(world) if BY_INVITATION in parameters]
    visits = [(url, response) for url, response, _, _ in crawl(world, person)]
    found = {}
    for url, response in [*visits, *((url, person.get(url)) for url in doors)]:
        is_page = response.status_code == 200 and "Content-Disposition" not in response
        if is_page and response.getvalue().startswith(b"<!doctype html>"):
            templates = frozenset(template.name for template in response.templates)
            found.setdefault((resolve(shape(url)[0]).view_name, templates), url)
    return [(name, url) for (name, _), url in found.items()]


def faults(page, rules=None):
    # Preloading would fetch each @import from the page's address, for a rule that is off by default.
    options = {"resultTypes": ["violations"], "preload": False, **({"runOnly": rules} if rules else {})}
    for violation in Axe().run(page, options=options).response["violations"]:
        if violation["impact"] in SERIOUS:
            yield f"{violation['id']}: {violation['nodes'][0]['html'][:120]}"
    if page.evaluate(OVERFLOW) > 0:
        yield "scrolls sideways"
    yield from (f"iOS zooms on: {field}" for field in page.evaluate(SMALL_FIELDS))


@pytest.mark.slow
@pytest.mark.parametrize(("role", "at_least"), [("mj", 80), ("owner", 40), ("anonymous", 4)])
def test_no_page_has_a_serious_violation_a_console_error_or_sideways_scroll(screens, cast, role, at_least):
    person = getattr(cast, role)
    wanted = pages(World(cast), person)
    screen = screens.phone(person if person.user else None)
    found = []
    for name, url in wanted:
        screen.page.set_viewport_size({"width": 360, "height": 740})
        screen.page.emulate_media(color_scheme="light")
        found += [(name, "360 light", fault) for fault in faults(screen.go(url).page)]
        screen.page.set_viewport_size({"width": 1280, "height": 800})
        screen.page.emulate_media(color_scheme="dark")
        found += [(name, "1280 dark", fault) for fault in faults(screen.page, ["color-contrast"])]
    assert len(wanted) >= at_least
    assert found == []


def test_the_check_sees_a_fault(screens):
    page = screens.phone().go("/connexion/").page
    assert list(faults(page)) == []
    page.evaluate("document.body.append(Object.assign(document.createElement('input'), { size: 400 }))")
    page.evaluate("Object.assign(document.body.lastChild.style, { minWidth: '900px' })")
    assert [fault.split(":")[0] for fault in faults(page)] == ["label", "scrolls sideways"]
