"""Fixtures for browser journeys: `screens.phone(person)` and `screens.laptop(person)`."""

import os
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from arpenteur_site.launcher import chromium
from tests.support.server import Server

# Phones reach the MJ's laptop over plain HTTP, which is not a secure context; 127.0.0.1 would be one.
HOST = "arpenteur.test"
PATIENCE_MS = 60_000  # A job starts a process, which is slow on a busy machine.


def launch(playwright, *arguments):
    path = chromium.find(playwright)
    rules = "MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(
        executable_path=path,
        args=[f"--host-resolver-rules={rules}", "--no-proxy-server", "--disable-quic", *arguments],
    )


class Screen:
    """One person's browser. `page` is Playwright's; `tap` counts toward the tap budgets."""

    def __init__(self, page, base):
        self.page = page
        self.base = base
        self.taps = 0

    def go(self, path):
        try:
            self.page.goto(self.base + path)
        except Error as error:
            # The page being left followed a live update of its own at that moment.
            if "ERR_ABORTED" not in error.message and "another navigation" not in error.message:
                raise
            self.page.wait_for_load_state()
            self.page.goto(self.base + path)
        return self.settled()

    def settled(self):
        """Wait until the stream, if the page has one, is open and no gesture is in flight."""
        self.page.wait_for_selector(
            "body:is([data-stream=''], [data-connection=live]):not([data-sending])", state="attached"
        )
        return self

    def tap(self, target, exact=False):
        """Tap a locator, or the visible button or link with this name (in the open dialog, if any)."""
        if isinstance(target, str):
            self.page.wait_for_selector("body:not([data-sending]), #question[open]", state="attached")
            dialogs = self.page.locator("dialog[open]")
            scope = dialogs.last if dialogs.count() else self.page
            button = scope.get_by_role("button", name=target, exact=exact)
            target = button.or_(scope.get_by_role("link", name=target, exact=exact)).first
        target.click()
        self.taps += 1

    def fill(self, label, text):
        self.page.get_by_label(label).locator("visible=true").last.fill(text)

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    @contextmanager
    def budget(self, taps):
        before = self.taps
        yield
        assert self.taps - before <= taps


class Screens:
    def __init__(self, browser, server, base=""):
        self.base = base
        self.browser = browser
        self.server = server
        self.contexts = []
        self.errors = []
        self.missing = set()  # Paths that a page is expected to ask for in vain.

    def phone(self, person=None, host=HOST, **options):
        return self._open(person, host, viewport={"width": 360, "height": 740}, has_touch=True, **options)

    def laptop(self, person=None, host=HOST, **options):
        return self._open(person, host, viewport={"width": 1280, "height": 800}, **options)

    def _open(self, person, host, **options):
        base = self.base or f"http://{host}:{self.server.port}"
        context = self.browser.new_context(locale="fr-FR", reduced_motion="reduce", **options)
        context.set_default_timeout(PATIENCE_MS)
        self.contexts.append(context)
        if person:
            context.add_cookies(
                [{"name": "sessionid", "value": person.client.session.session_key, "url": base}]
            )
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._on_console)
        page.on("response", self._on_response)
        return Screen(page, base)

    def _on_console(self, message):
        # Chromium logs refusals (4xx), dropped connections, and a header that it ignores without HTTPS.
        expected = ("Failed to load resource", "Cross-Origin-Opener-Policy", "Response Status Error Code 4")
        if message.type == "error" and not any(text in message.text for text in expected):
            self.errors.append(message.text)

    def _on_response(self, response):
        if response.status == 500 or (response.status == 404 and self._should_exist(response.request)):
            self.errors.append(f"{response.status} {response.url}")

    def _should_exist(self, request):
        """A visit or a write says so when it fails, and a picture may be withdrawn before it is fetched."""
        path = urlsplit(request.url).path
        is_background = request.method == "GET" and request.resource_type not in ("document", "image")
        return (is_background or path.startswith("/static/")) and path not in self.missing


def pytest_terminal_summary(terminalreporter):
    if any(chromium.MISSING in str(report.longrepr) for report in terminalreporter.stats.get("skipped", [])):
        terminalreporter.write_line(chromium.MISSING, red=True, bold=True)


@pytest.fixture(scope="session")
def playwright():
    # Playwright's synchronous API runs an event loop in this thread, which Django takes for async code.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    try:
        browser = launch(playwright)
    except Error:
        if os.environ.get("CI"):
            raise
        pytest.skip(chromium.MISSING)
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def server(django_db_setup):
    server = Server().start()
    yield server
    server.stop()


@pytest.fixture
def screens(transactional_db, browser, server):
    """Any script error, policy violation, server error or 404 in the background fails the test."""
    screens = Screens(browser, server)
    yield screens
    for context in screens.contexts:
        context.close()
    server.wait_until_idle()
    assert screens.errors == []
